#pragma once

#include "view/draw/canvas.hpp"
#include "view/frame.hpp"

namespace plusone::view {

void draw_burst(Canvas& canvas, const Camera& camera, const Burst& burst);

// A star of four points.
void draw_glint(Canvas& canvas, vec2 centre, float radius, float degrees, Color color);

}  // namespace plusone::view
