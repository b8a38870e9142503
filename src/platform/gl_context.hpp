#pragma once

#include <SDL_video.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace plusone::platform {

// The window or its OpenGL context could not be made; the message names the cause.
struct WindowError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct ContextRefused : WindowError {
  explicit ContextRefused(const std::string& cause)
      : WindowError("cannot use the OpenGL context: " + cause) {}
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
  // Whether that waits for the vertical sync.
  virtual bool waits_for_display() const = 0;
  // Whether drawing takes the processor that a key needs on its way here.
  virtual bool competes_with_keys() const = 0;
};

// Call before the window is made.
void ask_for_opengl();
// Held by no thread. Null if there is no OpenGL 3.3; SDL_GetError says why.
std::unique_ptr<GlContext> make_gl_context(SDL_Window& window);

}  // namespace plusone::platform
