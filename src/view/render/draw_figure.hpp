#pragma once

#include "gfx/painter.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// `weapon_sheet` has a sprite for each of all_weapon_looks().
const gfx::Sprite& weapon_sprite(const gfx::SpriteSheet& weapon_sheet, const WeaponLook& weapon);
void draw_spare_weapon(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                       const gfx::SpriteSheet& weapon_sheet);

void draw_shadow(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure);
void draw_cast_shadow(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                      const gfx::SpriteSheet& sheet);
void draw_afterimage(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                     const gfx::SpriteSheet& sheet);
// `upright` leads from the skeleton's centimetres to pixels.
void draw_body(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
               const gfx::SpriteSheet& sheet, const Placement& upright);
// The body, with its weapon's trail.
void draw_figure(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                 const gfx::SpriteSheet& sheet);

}  // namespace plusone::view
