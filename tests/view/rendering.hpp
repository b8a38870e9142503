#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include <glm/glm.hpp>
#include <vector>

#include "gfx/gl_api.hpp"
#include "support/paths.hpp"

namespace plusone::view {

constexpr glm::ivec2 kWindowSize{1280, 720};

// A GL context with no display, and a copy of the shaders that a test may spoil.
class Rendering : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::copy(test::source_dir() / "shaders", shaders.path());
    open(SDL_GL_CONTEXT_PROFILE_CORE);
  }

  void TearDown() override { close(); }

  // Goes on with OpenGL ES 3.0, as in a browser. Nothing may be left of the first context.
  void switch_to_opengl_es() {
    close();
    open(SDL_GL_CONTEXT_PROFILE_ES);
  }

  test::ScratchDir shaders;

 private:
  void open(SDL_GLprofile profile) {
    ASSERT_EQ(SDL_VideoInit("offscreen"), 0) << SDL_GetError();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, profile == SDL_GL_CONTEXT_PROFILE_ES ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    window_ = SDL_CreateWindow("", 0, 0, kWindowSize.x, kWindowSize.y, SDL_WINDOW_OPENGL);
    context_ = SDL_GL_CreateContext(window_);
    ASSERT_NE(context_, nullptr) << SDL_GetError();
  }

  void close() {
    SDL_GL_DeleteContext(context_);
    SDL_VideoQuit();
  }

  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
};

using Pixels = std::vector<glm::u8vec4>;

inline Pixels all_pixels() {
  Pixels pixels(static_cast<std::size_t>(kWindowSize.x) * kWindowSize.y);
  glReadPixels(0, 0, kWindowSize.x, kWindowSize.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  return pixels;
}

// Those that differ by more than the rounding of a filter.
inline int count_unlike(const Pixels& a, const Pixels& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    count += std::abs(a[i].r - b[i].r) > 12 || std::abs(a[i].b - b[i].b) > 12 ? 1 : 0;
  }
  return count;
}

}  // namespace plusone::view
