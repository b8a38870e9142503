#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/stage/camera.hpp"
#include "view/stage/scenery.hpp"

namespace plusone::view {

// Flames and drifting motes.
void draw_atmosphere(gfx::SpriteBatch& canvas, const Scenery& scenery, const Camera& camera,
                     float time, bool reduced);

// `metre` is in pixels, and sets its size.
void draw_flame(gfx::SpriteBatch& canvas, vec2 base, float metre, float time);
void draw_campfire(gfx::SpriteBatch& canvas, const Camera& camera, vec2 place, float time);

}  // namespace plusone::view
