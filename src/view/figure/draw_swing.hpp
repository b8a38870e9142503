#pragma once

#include "view/draw/canvas.hpp"
#include "view/frame.hpp"

namespace plusone::view {

// The streak that a blow leaves in the air.
void draw_swing(Canvas& canvas, const SceneFrame& frame, const FigureView& figure);

}  // namespace plusone::view
