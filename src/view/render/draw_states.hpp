// The signs of a fighter who cannot be stopped, is exposed, or has entered a later phase.
#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// What lies over the body's own colours.
Color state_wash(const SceneFrame& frame, const FigureView& figure);

void draw_states_behind(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                        const FigureView& figure);
void draw_states_in_front(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                          const FigureView& figure);

}  // namespace plusone::view
