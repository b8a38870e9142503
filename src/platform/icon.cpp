#include "platform/icon.hpp"

#include <stb_image.h>

#include <memory>

namespace plusone::platform {

void set_window_icon(SDL_Window& window, const std::filesystem::path& picture) {
  constexpr int kChannels = 4;
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load(picture.c_str(), &width, &height, nullptr, kChannels), stbi_image_free);
  if (!pixels) return;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.get(), width, height, 8 * kChannels,
                                         width * kChannels, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(&window, surface.get());
}

}  // namespace plusone::platform
