// Cones, lines and marks on the floor, in true perspective, so that they can be stepped out of.
#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// The warning fills from its origin, and is full as the blow lands.
void draw_area_warning(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FloorArea& area,
                       float progress, Color color);

// The blow itself: on the floor below the figures, and in the air before them.
void draw_struck_floor(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst);
void draw_area_strike(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst);

}  // namespace plusone::view
