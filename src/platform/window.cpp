#include "platform/window.hpp"

#include <SDL.h>
#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace plusone::platform {
namespace {

bool driver_is_invisible() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

// With no display SDL falls back to a driver that shows nothing, and says nothing.
bool fell_back_to_invisible_driver() {
  const char* asked = SDL_getenv("SDL_VIDEODRIVER");
  return (asked == nullptr || *asked == '\0') && driver_is_invisible();
}

void ask_for_opengl() {
  ask_for_opengl_version();
  SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
  // With alpha, a page or a compositor would show through.
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

}  // namespace

Window::Video::Video() {
  // Sizes are then in points on Windows too, and the window is not tiny on a dense display.
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  // SDL 3, under sdl2-compat, would otherwise give the keys of a Russian layout Latin letters.
  SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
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
  ask_for_opengl();
  window_.reset(SDL_CreateWindow(
      title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) throw_no_opengl();
  context_ = make_gl_context(*window_);
  set_up();
  // While text input is on, an input method can swallow the game's keys.
  SDL_StopTextInput();
}

PixelSize Window::size() const {
  PixelSize result;
  SDL_GetWindowSize(window_.get(), &result.width, &result.height);
  return result;
}

bool Window::minimised() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::maximised() const {
  return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0;
}

Clock::duration Window::frame_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  const double rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
  return std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / rate));
}

PixelSize Window::display_size() const {
  // Such a driver makes a display up, which should not limit a screenshot.
  if (driver_is_invisible()) return size();
  SDL_Rect bounds{};
  if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &bounds) != 0) return size();
  return {bounds.w, bounds.h};
}

void Window::set_full_screen(bool full) {
  if (full) was_maximised_ = maximised();
  SDL_SetWindowFullscreen(window_.get(), full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  // Some window managers drop that state in full screen, and SDL 2 then does not bring it back.
  if (!full && std::exchange(was_maximised_, false)) SDL_MaximizeWindow(window_.get());
}

void Window::resize(PixelSize size) {
  was_maximised_ = false;
  if (maximised()) SDL_RestoreWindow(window_.get());
  SDL_SetWindowSize(window_.get(), size.width, size.height);
  const auto centre = static_cast<int>(SDL_WINDOWPOS_CENTERED_MASK) |
                      std::max(0, SDL_GetWindowDisplayIndex(window_.get()));
  SDL_SetWindowPosition(window_.get(), centre, centre);
}

void Window::set_icon(const std::filesystem::path& picture) {
  constexpr int kChannels = 4;
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load(picture.string().c_str(), &width, &height, nullptr, kChannels), stbi_image_free);
  if (!pixels) return;
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.get(), width, height, 8 * kChannels,
                                         width * kChannels, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(window_.get(), surface.get());
}

void Window::replace_x11_context(const std::function<std::unique_ptr<GlContext>()>& make) {
  if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") return;
  context_->acquire();
  std::unique_ptr<GlContext> replacement = make();
  context_->release();
  if (replacement) context_ = std::move(replacement);
}

}  // namespace plusone::platform
