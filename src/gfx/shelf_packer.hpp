#pragma once

#include <algorithm>
#include <glm/glm.hpp>

namespace plusone::gfx {

// Places rectangles side by side in rows of a fixed width.
class ShelfPacker {
 public:
  explicit ShelfPacker(int width) : width_(width) {}

  glm::ivec2 place(glm::ivec2 size) {
    if (next_.x + size.x > width_) next_ = {0, height_};
    const glm::ivec2 corner = next_;
    next_.x += size.x;
    height_ = std::max(height_, corner.y + size.y);
    return corner;
  }

  int height() const { return height_; }

 private:
  int width_;
  int height_ = 0;
  glm::ivec2 next_{};
};

}  // namespace plusone::gfx
