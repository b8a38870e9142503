#pragma once

#include <SDL_video.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

#include "platform/clock.hpp"
#include "platform/gl_context.hpp"
#include "platform/pixel_size.hpp"

namespace plusone::platform {

// The window or its OpenGL context could not be made; the message names the cause.
struct WindowError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct NoDisplay : WindowError {
  using WindowError::WindowError;
};

// A resizable window with an OpenGL 3.3 core context. For the main thread, but where noted.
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
  Clock::duration frame_period() const;
  // These two are for any thread.
  bool waits_for_display() const { return context_->waits_for_display(); }
  bool competes_with_keys() const { return context_->competes_with_keys(); }
  void set_icon(const std::filesystem::path& picture);
  // Of the display that the window is on.
  PixelSize display_size() const;
  void set_full_screen(bool full);
  void resize(PixelSize size);

  // These three are for the thread that draws. One thread at a time holds the context.
  void acquire_context();
  void release_context() { context_->release(); }
  void swap() { context_->swap(); }

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<GlContext> context_;
  // Before it went to full screen.
  bool was_maximised_ = false;
};

}  // namespace plusone::platform
