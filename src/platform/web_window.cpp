// The window as a canvas that fills the page. The browser decides its size.
#include <SDL.h>

#include "platform/canvas_size.hpp"
#include "platform/window.hpp"

// In web/display.js.
extern "C" {
void plusone_watch_display();
double plusone_canvas_width();
double plusone_canvas_height();
int plusone_draws_in_software();
void plusone_size_canvas(int width, int height);
int plusone_take_hiding();
}

namespace plusone::platform {

// NOLINTBEGIN(readability-convert-member-functions-to-static): a desktop has a window to ask

void Window::set_up() {
  plusone_watch_display();
}

// SDL's own answer misses a change of the pixel ratio that comes without a change of size.
PixelSize Window::drawable_size() const {
  const PixelSize size = canvas_size(plusone_canvas_width(), plusone_canvas_height(),
                                     plusone_draws_in_software() != 0);
  plusone_size_canvas(size.width, size.height);
  return size;
}

bool Window::take_hiding() {
  if (plusone_take_hiding() == 0) return false;
  // A hidden page hears of no release.
  SDL_ResetKeyboard();
  return true;
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace plusone::platform
