#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/pixel_size.hpp"

namespace plusone::gfx {

// Red, green and blue bytes, bottom row first, as OpenGL gives them.
struct Screenshot {
  platform::PixelSize size;
  std::vector<std::uint8_t> pixels;
};

// Reads the frame that is drawn but not yet shown. Needs the OpenGL context.
Screenshot read_screenshot(platform::PixelSize size);

// The bytes of a PNG file.
std::string encode_png(const Screenshot& screenshot);

}  // namespace plusone::gfx
