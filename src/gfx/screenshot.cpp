#include "gfx/screenshot.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <array>
#include "gfx/gl_api.hpp"

namespace plusone::gfx {
namespace {

constexpr int kScreenshotChannels = 3;

void append_to_string(void* text, void* bytes, int count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                          static_cast<std::size_t>(count));
}

}  // namespace

Screenshot read_screenshot(platform::PixelSize size) {
  // WebGL gives all four channels or none.
  std::vector<std::array<std::uint8_t, 4>> read(static_cast<std::size_t>(size.width) *
                                                static_cast<std::size_t>(size.height));
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, read.data());
  Screenshot result{.size = size};
  result.pixels.resize(read.size() * kScreenshotChannels);
  std::uint8_t* next = result.pixels.data();
  for (const auto& pixel : read) next = std::copy_n(pixel.data(), kScreenshotChannels, next);
  return result;
}

std::string encode_png(const Screenshot& screenshot) {
  const int stride = screenshot.size.width * kScreenshotChannels;
  const std::uint8_t* top_row = screenshot.pixels.data() + screenshot.pixels.size() - stride;
  std::string png;
  stbi_write_png_to_func(append_to_string, &png, screenshot.size.width, screenshot.size.height,
                         kScreenshotChannels, top_row, -stride);
  return png;
}

}  // namespace plusone::gfx
