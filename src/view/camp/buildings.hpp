// The camp's buildings, in camp units from the middle of their foot.
#pragma once

#include "base/drawing.hpp"

namespace plusone::view {

constexpr Color kLamplight = rgb(0xFFD873);

Drawing paint_gnome_hut();
Drawing paint_gnome_house();
Drawing paint_gnome_lodge();
Drawing paint_gnome_hall();
Drawing paint_gnome_village();
// A tent, a homestead, a manor or a great estate.
Drawing paint_seat(int land);
Drawing paint_academy();
Drawing paint_training_grounds();
Drawing paint_mine();
Drawing paint_refinery();
Drawing paint_forge();
Drawing paint_pump();

}  // namespace plusone::view
