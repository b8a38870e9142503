#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "platform/window.hpp"

namespace plusone::platform {

// Red, green and blue bytes, bottom row first, as OpenGL gives them.
struct Screenshot {
  PixelSize size;
  std::vector<std::uint8_t> pixels;
};

// Reads the frame that is drawn but not yet shown. Needs the OpenGL context.
Screenshot read_screenshot(PixelSize size);

// Throws std::system_error, naming the file, if it cannot be written.
void save_png(const Screenshot& screenshot, const std::filesystem::path& path);

}  // namespace plusone::platform
