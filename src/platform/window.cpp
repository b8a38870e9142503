#include "platform/window.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <string_view>

namespace plusone::platform {
namespace {

// With no display SDL falls back to a driver that shows nothing, and says nothing.
bool fell_back_to_invisible_driver() {
  const char* asked = SDL_getenv("SDL_VIDEODRIVER");
  if (asked && *asked != '\0') return false;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

void ask_for_core_profile() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

[[noreturn]] void throw_no_opengl() {
  throw WindowError(
      fmt::format("cannot open a window with OpenGL 3.3: {}. Update the graphics driver, or set "
                  "LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa's software renderer",
                  SDL_GetError()));
}

}  // namespace

Window::Video::Video() {
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
    throw NoDisplay(fmt::format("no display to open a window on ({})", SDL_GetError()));
  }
  if (fell_back_to_invisible_driver()) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw NoDisplay("no display to open a window on (DISPLAY and WAYLAND_DISPLAY name none)");
  }
}

Window::Video::~Video() {
  SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const std::string& title, PixelSize size) {
  ask_for_core_profile();
  window_.reset(SDL_CreateWindow(
      title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) throw_no_opengl();
  context_.reset(SDL_GL_CreateContext(window_.get()));
  if (!context_) throw_no_opengl();
  SDL_SetWindowMinimumSize(window_.get(), kSmallestSize.width, kSmallestSize.height);
  waits_for_display_ = SDL_GL_SetSwapInterval(1) == 0 && SDL_GL_GetSwapInterval() != 0;
  // While text input is on, an input method can swallow the game's keys.
  SDL_StopTextInput();
  release_context();
}

PixelSize Window::size() const {
  PixelSize result;
  SDL_GetWindowSize(window_.get(), &result.width, &result.height);
  return result;
}

PixelSize Window::drawable_size() const {
  PixelSize result;
  SDL_GL_GetDrawableSize(window_.get(), &result.width, &result.height);
  return result;
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

Clock::duration Window::frame_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  // A little fast, as the rate is rounded: where there is vertical sync, that must set the pace.
  const double rate = (mode.refresh_rate > 0 ? mode.refresh_rate : 60) + 0.5;
  return std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / rate));
}

void Window::toggle_full_screen() {
  const bool full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::acquire_context() {
  if (SDL_GL_MakeCurrent(window_.get(), context_.get()) != 0) {
    throw WindowError(fmt::format("cannot use the OpenGL context: {}", SDL_GetError()));
  }
}

void Window::release_context() {
  SDL_GL_MakeCurrent(window_.get(), nullptr);
}

void Window::swap() {
  SDL_GL_SwapWindow(window_.get());
}

}  // namespace plusone::platform
