#pragma once

#include <SDL_video.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "platform/clock.hpp"

namespace plusone::platform {

struct PixelSize {
  int width = 0;
  int height = 0;
  bool operator==(const PixelSize&) const = default;
};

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
  Clock::duration frame_period() const;
  // Whether a swap waits for the vertical sync. For any thread.
  bool waits_for_display() const { return waits_for_display_; }
  void toggle_full_screen();

  // These three are for the thread that draws. One thread at a time holds the context.
  void acquire_context();
  void release_context();
  void swap();

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  Video video_;
  bool waits_for_display_ = false;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace plusone::platform
