#include "platform/screenshot.hpp"

#include <epoxy/gl.h>
#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace plusone::platform {
namespace {

constexpr int kScreenshotChannels = 3;

void append_to_stream(void* stream, void* bytes, int count) {
  static_cast<std::ostream*>(stream)->write(static_cast<const char*>(bytes), count);
}

}  // namespace

Screenshot read_screenshot(PixelSize size) {
  Screenshot result{.size = size};
  result.pixels.resize(static_cast<std::size_t>(size.width) *
                       static_cast<std::size_t>(size.height) * kScreenshotChannels);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, result.pixels.data());
  return result;
}

void save_png(const Screenshot& screenshot, const std::filesystem::path& path) {
  const int stride = screenshot.size.width * kScreenshotChannels;
  const std::uint8_t* top_row = screenshot.pixels.data() + screenshot.pixels.size() - stride;
  std::ofstream file(path, std::ios::binary);
  if (file) {
    stbi_write_png_to_func(append_to_stream, static_cast<std::ostream*>(&file),
                           screenshot.size.width, screenshot.size.height, kScreenshotChannels,
                           top_row, -stride);
    file.close();
  }
  if (!file) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  }
}

}  // namespace plusone::platform
