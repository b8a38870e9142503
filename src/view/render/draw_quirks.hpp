// The signs of bosses' quirks, on the boss and on whoever suffers them.
#pragma once

#include "gfx/painter.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

void draw_quirk_on_floor(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                         const FigureView& figure);
// `weapon_sheet` has a sprite for each of all_weapon_looks().
void draw_quirk(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                const gfx::SpriteSheet& weapon_sheet);
void draw_afflictions(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure);

}  // namespace plusone::view
