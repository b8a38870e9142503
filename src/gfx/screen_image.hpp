#pragma once

#include "base/screen_geometry.hpp"
#include "gfx/gl.hpp"

namespace plusone::gfx {

// A picture in the screen's own pixels. It is stored top row first, like a window: a software
// renderer then shows it by copying memory, in a fifth of the time that drawing it would take.
struct ScreenImage {
  GlTexture texture;
  glm::ivec2 size{};

  // What it showed is lost.
  void resize(glm::ivec2 wanted) {
    if (wanted != size) texture = make_texture(wanted.x, wanted.y);
    size = wanted;
  }

  // Fills the bound framebuffer with the part whose top left pixel is `corner`.
  void show(glm::ivec2 corner, glm::ivec2 screen) const {
    copy_pixels(texture, {corner.x, corner.y + screen.y, corner.x + screen.x, corner.y},
                {0, 0, screen.x, screen.y});
  }
};

}  // namespace plusone::gfx
