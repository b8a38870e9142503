#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// The part that lies on the floor, below the figures.
void draw_floor_burst(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst);
void draw_burst(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst);

}  // namespace plusone::view
