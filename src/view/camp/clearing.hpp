#pragma once

#include "base/drawing.hpp"
#include "view/camp/camp_view.hpp"

namespace plusone::view {

// The woods, the field's beds and the buildings. The woods give way as land is bought.
Drawing paint_clearing(const Settlement& settlement);

// Where the windows shine at night.
std::vector<vec2> lamp_places(const Settlement& settlement);

}  // namespace plusone::view
