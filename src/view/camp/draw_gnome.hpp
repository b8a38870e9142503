#pragma once

#include "gfx/painter.hpp"
#include "view/camp/camp_view.hpp"
#include "view/camp/props.hpp"

namespace plusone::view {

// Draws in camp units, from some origin.
struct CampBrush {
  gfx::SpriteBatch& canvas;
  const gfx::SpriteSheet& sheet;
  Placement placement;

  CampBrush moved(vec2 to, float degrees = 0, vec2 scale = {1, 1}) const {
    return {canvas, sheet,
            placement * Placement{to, heading(degrees) * scale.x, heading(degrees + 90) * scale.y}};
  }
  float pixels(float units) const { return units * glm::length(placement.y_axis); }
  void stamp(CampProp prop, Color tint = kWhite) const {
    canvas.sprite(sheet.sprites.at(static_cast<std::size_t>(prop)), placement, tint);
  }
  void dot(vec2 at, float radius, Color color) const {
    canvas.disc(placement(at), pixels(radius), color);
  }
  void glow(vec2 at, vec2 radii, Color color) const {
    canvas.glow(placement(at), radii * pixels(1), color);
  }
};

// With its tool, what it works on, and what flies from the work.
void draw_gnome(const CampBrush& ground, const CampView& camp, std::size_t gnome);

}  // namespace plusone::view
