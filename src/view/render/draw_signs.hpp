// What is drawn around a fighter to tell its side, its state and its intent.
#pragma once

#include "gfx/sprite_batch.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// Below all figures: the side's ring, the focus marker, telegraphs and the debug view.
void draw_floor_signs(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure);

// Over the figure: its charge, its stance, the stars of a stun and Windmill's whirl.
void draw_air_signs(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure);

void draw_missile(gfx::SpriteBatch& canvas, const SceneFrame& frame, const MissileView& missile);

}  // namespace plusone::view
