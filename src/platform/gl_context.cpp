#include "platform/gl_context.hpp"

#include <SDL.h>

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
  bool waits_for_display() const override { return synced_; }
  bool competes_with_keys() const override { return false; }

 private:
  SDL_Window* window_;
  Handle handle_;
  bool synced_;
};

}  // namespace

void ask_for_opengl() {
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
#ifdef PLUSONE_WEB
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
#else
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
#endif
  SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
  SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
  // With alpha, a page or a compositor would show through.
  SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

std::unique_ptr<GlContext> make_gl_context(SDL_Window& window) {
  SdlContext::Handle handle(SDL_GL_CreateContext(&window), SDL_GL_DeleteContext);
  if (!handle) return nullptr;
  auto context = std::make_unique<SdlContext>(window, std::move(handle));
  context->release();
  return context;
}

}  // namespace plusone::platform
