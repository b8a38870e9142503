#include "gfx/sprite_renderer.hpp"

#include <cstddef>
#include "gfx/gl_api.hpp"

namespace plusone::gfx {
namespace {

constexpr std::array<GLuint, 6> kQuadIndices{0, 1, 2, 0, 2, 3};

const void* buffer_offset(std::size_t bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
  return reinterpret_cast<const void*>(bytes);
}

void declare_attribute(GLuint index, GLint floats, std::size_t offset) {
  glEnableVertexAttribArray(index);
  glVertexAttribPointer(index, floats, GL_FLOAT, GL_FALSE, sizeof(SpriteBatch::Vertex),
                        buffer_offset(offset));
}

// In the order of SpriteBatch::Material.
constexpr std::array kMaterialShaders{"shape", "sprite", "washed", "picture", "picture", "fill"};

bool is_large(SpriteBatch::Material material) {
  return material >= SpriteBatch::Material::picture;
}

}  // namespace

SpriteRenderer::SpriteRenderer(Shaders& shaders) : shaders_(shaders) {
  for (std::size_t i = 0; i < kMaterialShaders.size(); ++i) {
    shaders.add(is_large(static_cast<SpriteBatch::Material>(i)) ? "upright.vert" : "canvas.vert",
                {std::string(kMaterialShaders[i]) + ".frag"});
  }
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
  declare_attribute(0, 2, offsetof(SpriteBatch::Vertex, position));
  declare_attribute(1, 2, offsetof(SpriteBatch::Vertex, local));
  declare_attribute(2, 4, offsetof(SpriteBatch::Vertex, color));
  declare_attribute(3, 4, offsetof(SpriteBatch::Vertex, detail));
  glBindVertexArray(0);
}

void SpriteRenderer::draw(const SpriteBatch& canvas, glm::ivec2 size) {
  glViewport(0, 0, size.x, size.y);
  glBindVertexArray(layout_.id());
  reserve_quads(canvas.vertices().size() / 4);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(canvas.vertices().size_bytes()),
               canvas.vertices().data(), GL_STREAM_DRAW);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (const SpriteBatch::Batch& batch : canvas.batches()) {
    shaders_.use(kMaterialShaders.at(static_cast<std::size_t>(batch.material)))
        .set("screen_size", vec2(size));
    if (batch.material == SpriteBatch::Material::picture) {
      glDisable(GL_BLEND);
    } else {
      glEnable(GL_BLEND);
    }
    if (batch.texture != 0) glBindTexture(GL_TEXTURE_2D, batch.texture);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.count * kQuadIndices.size()),
                   GL_UNSIGNED_INT, buffer_offset(batch.first * sizeof(kQuadIndices)));
    // Mesa leaves its fast path wherever other work shares a flush with these.
    if (is_large(batch.material)) glFlush();
  }
  glBindVertexArray(0);
}

void SpriteRenderer::reserve_quads(std::size_t quads) {
  if (quads <= quad_capacity_) return;
  quad_capacity_ = quads * 2;
  std::vector<GLuint> indices;
  for (GLuint quad = 0; quad < quad_capacity_; ++quad) {
    for (const GLuint corner : kQuadIndices) indices.push_back(quad * 4 + corner);
  }
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size() * sizeof(GLuint)),
               indices.data(), GL_STATIC_DRAW);
}

}  // namespace plusone::gfx
