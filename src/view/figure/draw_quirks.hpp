// The signs of bosses' quirks, on the boss and on whoever suffers them.
#pragma once

#include "view/draw/painter.hpp"
#include "view/frame.hpp"

namespace plusone::view {

void draw_quirk_on_floor(Canvas& canvas, const SceneFrame& frame, const FigureView& figure);
// `armory` has a sprite for each of all_weapon_looks().
void draw_quirk(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                const SpriteSheet& armory);
void draw_afflictions(Canvas& canvas, const SceneFrame& frame, const FigureView& figure);

}  // namespace plusone::view
