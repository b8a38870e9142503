// Handles and plain operations, so that no header names an OpenGL type.
#pragma once

#include <filesystem>
#include <span>
#include <utility>

namespace plusone::gfx {

// Whether the current context is OpenGL ES, as WebGL is.
bool is_opengl_es();

enum class GlKind { texture, framebuffer, buffer, vertex_array, shader, program };

void delete_gl_object(GlKind kind, unsigned id);

// Owns one OpenGL object. Its context must be current when it is destroyed.
template <GlKind kKind>
class GlHandle {
 public:
  GlHandle() = default;
  explicit GlHandle(unsigned id) : id_(id) {}
  GlHandle(GlHandle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  GlHandle& operator=(GlHandle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~GlHandle() {
    if (id_ != 0) delete_gl_object(kKind, id_);
  }

  unsigned id() const { return id_; }

 private:
  unsigned id_ = 0;
};

using GlTexture = GlHandle<GlKind::texture>;
using GlBuffer = GlHandle<GlKind::buffer>;
using GlVertexArray = GlHandle<GlKind::vertex_array>;
using GlProgram = GlHandle<GlKind::program>;

enum class Filter { linear, nearest };

// A bound, linearly filtered, edge-clamped texture of undefined content.
GlTexture make_texture(int width, int height);
GlBuffer make_buffer();
GlVertexArray make_vertex_array();

// The fragment shader is its files joined in order. Throws std::runtime_error with the file's name
// and the compiler's words.
GlProgram load_program(const std::filesystem::path& vertex,
                       std::span<const std::filesystem::path> fragment);

void bind_texture(const GlTexture& texture);
// Leaves the texture bound.
void set_filter(const GlTexture& texture, Filter filter);

// Sets the state that drawing relies on and that other users of the context may have changed.
void reset_draw_state();
// Returns when the driver has done all that it was told to draw.
void wait_until_drawn();
// Clears one pixel of the window, for which the driver must get hold of a buffer.
void touch_back_buffer();

// In pixels, with y up as in OpenGL.
struct GlCorners {
  int x0 = 0;
  int y0 = 0;
  int x1 = 0;
  int y1 = 0;
};

// Copies a part of a texture to a part of the bound framebuffer.
void copy_pixels(const GlTexture& texture, GlCorners from, GlCorners to);

// Makes a part of the bound framebuffer transparent.
void clear_pixels(GlCorners part);

// Directs drawing into a texture for as long as this object lives.
class GlRenderTarget {
 public:
  enum class Content { cleared, kept };

  GlRenderTarget(const GlTexture& texture, int width, int height,
                 Content content = Content::cleared);
  ~GlRenderTarget();
  GlRenderTarget(const GlRenderTarget&) = delete;
  GlRenderTarget& operator=(const GlRenderTarget&) = delete;

 private:
  GlHandle<GlKind::framebuffer> framebuffer_;
  int previous_ = 0;
};

}  // namespace plusone::gfx
