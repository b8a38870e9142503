#pragma once

#include <SDL_video.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "platform/clock.hpp"

namespace plusone::platform {

// The window or its OpenGL context could not be made; the message names the cause.
struct WindowError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct ContextRefused : WindowError {
  explicit ContextRefused(const std::string& cause)
      : WindowError("cannot use the OpenGL context: " + cause) {}
};

// How frames meet the display.
enum class Sync {
  // A swap shows the frame at once.
  none,
  // The driver says that it queues frames for the display, and blocks when its queue is full.
  vsync,
  // A browser calls for each frame, and shows it afterwards.
  animation_frames,
};

// An OpenGL context on a window. One thread at a time holds it.
class GlContext {
 public:
  virtual ~GlContext() = default;

  // Throws ContextRefused.
  virtual void acquire() = 0;
  virtual void release() = 0;
  // Puts the frame that has been drawn on the window.
  virtual void swap() = 0;
  virtual Sync sync() const = 0;
  // Whether drawing takes the processor that a key needs on its way here.
  virtual bool competes_with_keys() const = 0;

  // None while the context is lost. All that was made in one generation is gone in the next.
  virtual std::optional<int> generation() const { return 0; }
  // For a context that must not be waited for. Begins to time the frame just drawn, and returns how
  // long the GPU took to finish the last one that was timed.
  virtual Clock::duration time_gpu() { return {}; }
};

// Call before the window is made.
void ask_for_opengl_version();
// Held by no thread. Throws WindowError.
std::unique_ptr<GlContext> make_gl_context(SDL_Window& window);
// Says what is missing, and what the user can do.
[[noreturn]] void throw_no_opengl();

}  // namespace plusone::platform
