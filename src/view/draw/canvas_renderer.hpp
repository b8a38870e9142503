#pragma once

#include "platform/gl.hpp"
#include "view/draw/canvas.hpp"
#include "view/draw/shaders.hpp"

namespace plusone::view {

// Sends a canvas to the bound framebuffer.
class CanvasRenderer {
 public:
  explicit CanvasRenderer(Shaders& shaders);

  void draw(const Canvas& canvas, glm::ivec2 size);

 private:
  void reserve_quads(std::size_t quads);

  const Shaders& shaders_;
  platform::GlVertexArray layout_ = platform::make_vertex_array();
  platform::GlBuffer vertices_ = platform::make_buffer();
  platform::GlBuffer indices_ = platform::make_buffer();
  std::size_t quad_capacity_ = 0;
};

}  // namespace plusone::view
