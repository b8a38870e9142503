#pragma once

#include "gfx/sprite_batch.hpp"

namespace plusone::view {

// A star of four points.
inline void draw_glint(gfx::SpriteBatch& canvas, vec2 centre, float radius, float degrees,
                       Color color) {
  if (radius < 0.5F) return;
  for (const float turn : {0.0F, 90.0F}) {
    const vec2 half = heading(degrees + turn) * radius;
    canvas.ribbon(std::array<gfx::RibbonPoint, 3>{
        {{centre - half, 0, color}, {centre, 0.45F * radius, color}, {centre + half, 0, color}}});
  }
}

}  // namespace plusone::view
