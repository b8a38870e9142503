#include <SDL.h>

#include <algorithm>
#include <utility>

#include "platform/window.hpp"

namespace plusone::platform {

void Window::set_up() {
  SDL_SetWindowMinimumSize(window_.get(), kSmallestSize.width, kSmallestSize.height);
}

bool Window::sized_by_page() {
  return false;
}

PixelSize Window::drawable_size() const {
  PixelSize result;
  SDL_GL_GetDrawableSize(window_.get(), &result.width, &result.height);
  return result;
}

void Window::set_full_screen(bool full) {
  full_screen_ = full;
  if (full) was_maximised_ = maximised();
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  // Some window managers drop that state in full screen, and SDL 2 then does not bring it back.
  if (!full && std::exchange(was_maximised_, false)) SDL_MaximizeWindow(window_.get());
}

bool Window::full_screen() const {
  return full_screen_;
}

void Window::resize(PixelSize size) {
  was_maximised_ = false;
  if (maximised()) SDL_RestoreWindow(window_.get());
  SDL_SetWindowSize(window_.get(), size.width, size.height);
  const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_MASK) |
                      std::max(0, SDL_GetWindowDisplayIndex(window_.get()));
  SDL_SetWindowPosition(window_.get(), centre, centre);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): a page's window has more to do.
bool Window::take_hiding() {
  return false;
}

}  // namespace plusone::platform
