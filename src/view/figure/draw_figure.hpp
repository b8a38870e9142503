#pragma once

#include "view/draw/painter.hpp"
#include "view/frame.hpp"

namespace plusone::view {

// From a skeleton's centimetres to pixels.
Placement figure_placement(const Camera& camera, const FigureView& figure);

// Pixels: a point along the weapon, or a creature's jaws; and the top of the head.
vec2 weapon_point(const SceneFrame& frame, const FigureView& figure, float share = 0.85F);
vec2 crown_point(const SceneFrame& frame, const FigureView& figure);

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
