#include <SDL.h>
#include <fmt/format.h>

#include <string_view>

#include "platform/gl_context.hpp"

namespace plusone::platform {
namespace {

class SdlContext : public GlContext {
 public:
  using Handle = std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)>;

  // The context is current.
  SdlContext(SDL_Window& window, Handle handle)
      : window_(&window),
        handle_(std::move(handle)),
        synced_(SDL_GL_SetSwapInterval(1) == 0 && SDL_GL_GetSwapInterval() != 0) {}

  void acquire() override {
    if (SDL_GL_MakeCurrent(window_, handle_.get()) != 0) throw ContextRefused(SDL_GetError());
  }
  void release() override { SDL_GL_MakeCurrent(window_, nullptr); }
  void swap() override { SDL_GL_SwapWindow(window_); }
  Sync sync() const override { return synced_ ? Sync::vsync : Sync::none; }
  bool competes_with_keys() const override { return false; }

 private:
  SDL_Window* window_;
  Handle handle_;
  bool synced_;
};

}  // namespace

void ask_for_opengl_version() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
}

std::unique_ptr<GlContext> make_gl_context(SDL_Window& window) {
  SdlContext::Handle handle(SDL_GL_CreateContext(&window), SDL_GL_DeleteContext);
  if (!handle) throw_no_opengl();
  auto context = std::make_unique<SdlContext>(window, std::move(handle));
  context->release();
  return context;
}

void throw_no_opengl() {
  const bool has_mesa = std::string_view(SDL_GetPlatform()) == "Linux";
  throw WindowError(fmt::format(
      "cannot open a window with OpenGL 3.3: {}. Update the graphics driver{}", SDL_GetError(),
      has_mesa ? ", or set LIBGL_ALWAYS_SOFTWARE=1 to draw with Mesa's software renderer" : ""));
}

}  // namespace plusone::platform
