#include "gfx/screenshot.hpp"

#include <epoxy/gl.h>
#include <stb_image_write.h>

namespace plusone::gfx {
namespace {

constexpr int kScreenshotChannels = 3;

void append_to_string(void* text, void* bytes, int count) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes),
                                          static_cast<std::size_t>(count));
}

}  // namespace

Screenshot read_screenshot(platform::PixelSize size) {
  Screenshot result{.size = size};
  result.pixels.resize(static_cast<std::size_t>(size.width) *
                       static_cast<std::size_t>(size.height) * kScreenshotChannels);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, result.pixels.data());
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
