#pragma once

#include "view/draw/canvas.hpp"
#include "view/frame.hpp"

namespace plusone::view {

// The part that lies on the floor, below the figures.
void draw_floor_burst(Canvas& canvas, const Camera& camera, const Burst& burst);
void draw_burst(Canvas& canvas, const Camera& camera, const Burst& burst);

}  // namespace plusone::view
