#pragma once

#include <SDL_video.h>

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "platform/clock.hpp"
#include "platform/gl_context.hpp"
#include "platform/pixel_size.hpp"

namespace plusone::platform {

struct NoDisplay : WindowError {
  using WindowError::WindowError;
};

// A resizable window with OpenGL 3.3, or a page's canvas with WebGL 2. For the main thread, but
// where noted.
class Window {
 public:
  static constexpr PixelSize kDefaultSize{1280, 720};
  static constexpr PixelSize kSmallestSize{960, 540};

  Window(const std::string& title, PixelSize size);

  // In the units of mouse events, which are larger than pixels on some HiDPI screens.
  PixelSize size() const;
  PixelSize drawable_size() const;
  bool minimised() const;
  bool maximised() const;
  // Of the rate that the system reports, which is rounded to whole hertz.
  Clock::duration frame_period() const;
  // The game does as well without one, so a picture that cannot be read leaves the system's icon.
  void set_icon(const std::filesystem::path& picture);
  // Of the display that the window is on.
  PixelSize display_size() const;
  // These two are not for a page, which sizes its canvas itself.
  void set_full_screen(bool full);
  void resize(PixelSize size);
  // Whether the page has been hidden since the last call. It gets no frames meanwhile.
  bool take_hiding();

  // For the thread that draws.
  GlContext& context() { return *context_; }
  // On X11, calls `make` with the context current, and keeps what it returns in that one's place,
  // unless it is null. No thread may hold the context.
  void replace_x11_context(const std::function<std::unique_ptr<GlContext>()>& make);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  void set_up();

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<GlContext> context_;
  // Before it went to full screen.
  bool was_maximised_ = false;
};

}  // namespace plusone::platform
