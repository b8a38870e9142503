#pragma once

#include "gfx/gl.hpp"
#include "gfx/shaders.hpp"
#include "gfx/sprite_batch.hpp"

namespace plusone::gfx {

// Sends a canvas to the bound framebuffer.
class SpriteRenderer {
 public:
  explicit SpriteRenderer(Shaders& shaders);

  void draw(const SpriteBatch& canvas, glm::ivec2 size);

 private:
  void reserve_quads(std::size_t quads);

  const Shaders& shaders_;
  GlVertexArray layout_ = make_vertex_array();
  GlBuffer vertices_ = make_buffer();
  GlBuffer indices_ = make_buffer();
  std::size_t quad_capacity_ = 0;
};

}  // namespace plusone::gfx
