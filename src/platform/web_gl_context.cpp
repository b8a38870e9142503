#include <SDL.h>

#include "platform/gl_context.hpp"

// In web/display.js.
extern "C" {
int plusone_context_generation();
double plusone_time_gpu();
}

namespace plusone::platform {
namespace {

// The page has one thread, on which the context stays current. The browser shows the canvas when
// the animation frame returns.
class WebGlContext : public GlContext {
 public:
  using Handle = std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)>;

  explicit WebGlContext(Handle handle) : handle_(std::move(handle)) {}

  void acquire() override {}
  void release() override {}
  void swap() override {}
  Sync sync() const override { return Sync::animation_frames; }
  bool competes_with_keys() const override { return false; }

  std::optional<int> generation() const override {
    const int count = plusone_context_generation();
    return count < 0 ? std::nullopt : std::optional(count);
  }

  Clock::duration time_gpu() override {
    return std::chrono::round<Clock::duration>(
        std::chrono::duration<double, std::milli>(plusone_time_gpu()));
  }

 private:
  Handle handle_;
};

}  // namespace

void ask_for_opengl_version() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
}

std::unique_ptr<GlContext> make_gl_context(SDL_Window& window) {
  WebGlContext::Handle handle(SDL_GL_CreateContext(&window), SDL_GL_DeleteContext);
  if (!handle) throw_no_opengl();
  return std::make_unique<WebGlContext>(std::move(handle));
}

void throw_no_opengl() {
  throw WindowError(
      "This browser offers no WebGL 2, which the game needs to draw. Turn on graphics acceleration "
      "in its settings, or open this page in a current Chrome, Edge, Firefox or Safari.");
}

}  // namespace plusone::platform
