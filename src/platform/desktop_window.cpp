#include <SDL.h>

#include "platform/window.hpp"

namespace plusone::platform {

void Window::set_up() {
  SDL_SetWindowMinimumSize(window_.get(), kSmallestSize.width, kSmallestSize.height);
}

PixelSize Window::drawable_size() const {
  PixelSize result;
  SDL_GL_GetDrawableSize(window_.get(), &result.width, &result.height);
  return result;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a page's window has more to do.
bool Window::take_hiding() {
  return false;
}

}  // namespace plusone::platform
