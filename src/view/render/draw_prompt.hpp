#pragma once

#include "gfx/typeface.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// A circle for a guard, a diamond for a dodge and a star for a break-out, so that no answer is told
// by its colour alone.
void fill_reflex_shape(gfx::SpriteBatch& canvas, Reflex kind, vec2 centre, float radius,
                       Color color);

void draw_prompt(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const SceneFrame& frame,
                 const PromptView& prompt);

}  // namespace plusone::view
