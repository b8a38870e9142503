#pragma once

#include <algorithm>
#include <cmath>

#include "platform/window.hpp"

namespace plusone::platform {

// The pixels to draw for a canvas that covers so many of the display's, in the same shape. The
// browser scales the result: down for a canvas that is too small for the game's screens, and up for
// a very large one, above all with a software renderer, whose cost is its pixels.
inline PixelSize canvas_size(double width, double height, bool in_software) {
  const double longest_side = in_software ? 1920 : 7680;
  width = std::max(width, 1.0);
  height = std::max(height, 1.0);
  const double least =
      std::max(Window::kSmallestSize.width / width, Window::kSmallestSize.height / height);
  const double scale = std::min(std::max(least, 1.0), longest_side / std::max(width, height));
  const auto scaled = [scale](double side) {
    return std::max(1, static_cast<int>(std::lround(side * scale)));
  };
  return {scaled(width), scaled(height)};
}

}  // namespace plusone::platform
