#pragma once

#include "platform/gl.hpp"
#include "view/draw/geometry.hpp"

namespace plusone::view {

// A picture in the screen's own pixels. It is stored top row first, like a window: a software
// renderer then shows it by copying memory, in a fifth of the time that drawing it would take.
struct Still {
  platform::GlTexture texture;
  glm::ivec2 size{};

  // What it showed is lost.
  void resize(glm::ivec2 wanted) {
    if (wanted != size) texture = platform::make_texture(wanted.x, wanted.y);
    size = wanted;
  }

  // Fills the bound framebuffer with the part whose top left pixel is `corner`.
  void show(glm::ivec2 corner, glm::ivec2 screen) const {
    platform::copy_pixels(texture, {corner.x, corner.y + screen.y, corner.x + screen.x, corner.y},
                          {0, 0, screen.x, screen.y});
  }
};

}  // namespace plusone::view
