#pragma once

#include "gfx/typeface.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// The small bars, the texts and, over all else, the stun bars.
void draw_captions(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const SceneFrame& frame);

// The part of a bar's box that runs from the finisher to the stun's end.
Rect track_of(const BarView& view, float unit);

}  // namespace plusone::view
