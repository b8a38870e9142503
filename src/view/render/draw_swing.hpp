#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// The streak that a blow leaves in the air.
void draw_swing(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure);

}  // namespace plusone::view
