#pragma once

#include "view/draw/painter.hpp"
#include "view/frame.hpp"

namespace plusone::view {

// `armory` has a sprite for each of all_weapon_looks().
const Sprite& weapon_sprite(const SpriteSheet& armory, const WeaponLook& weapon);
void draw_spare_weapon(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                       const SpriteSheet& armory);

void draw_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure);
void draw_cast_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                      const SpriteSheet& sheet);
void draw_afterimage(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                     const SpriteSheet& sheet);
// The body, with its weapon's trail.
void draw_figure(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                 const SpriteSheet& sheet);

}  // namespace plusone::view
