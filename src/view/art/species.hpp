// The creatures and bosses. looks.cpp gives each its name and size.
#pragma once

#include "view/art/rig.hpp"

namespace plusone::view {

// growths.cpp
Rig slime_rig();
Rig slime_minion_rig();
Rig giant_slime_rig();
Rig plant_rig();

// bugs.cpp
Rig insect_rig();
Rig crawler_rig();
Rig beetle_lord_rig();
Rig crystal_spider_rig();

// beasts.cpp
Rig beast_rig();
Rig flyer_rig();
Rig wolf_cub_rig();
Rig alpha_wolf_rig();

// dragons.cpp
Rig sky_serpent_rig();
Rig frost_wyrm_rig();

// The lava titan stands on a biped's skeleton: one drawing for each Part.
std::vector<Drawing> paint_titan_parts();

// A spray of crystals about 60 cm tall, growing from the origin.
Drawing paint_crystals(Color color);

}  // namespace plusone::view
