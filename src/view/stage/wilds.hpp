// What stands at the far edge of each route, as Scenery::paint_props.
#pragma once

#include "base/drawing.hpp"

namespace plusone::view {

Drawing paint_meadow_props();
Drawing paint_pine_props();
Drawing paint_forest_props();
Drawing paint_mountain_props();
Drawing paint_cave_props();
Drawing paint_tundra_props();
Drawing paint_volcano_props();

}  // namespace plusone::view
