// What goes on an adventure with the hero, besides the weapons.
#pragma once

#include <string>
#include <vector>

#include "meta/adventure/progress.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

// A sentence on the armor's effect and one on the gnomes, for those that the loadout has. The
// gnomes are named if they are this camp's.
std::vector<std::string> company_lines(const Tuning& tuning, const Camp& camp,
                                       const Loadout& loadout);

// A panel at the top of `room`, as high as its lines need. Returns the room that is left.
Box draw_company(const Screen& screen, const Box& room, const std::vector<std::string>& lines);

}  // namespace plusone::ui
