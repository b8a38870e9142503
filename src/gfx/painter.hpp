#pragma once

#include <span>
#include <vector>

#include "base/drawing.hpp"
#include "gfx/gl.hpp"
#include "gfx/shaders.hpp"
#include "gfx/sprite_batch.hpp"

namespace plusone::gfx {

// Drawings painted into one texture, with a sprite for each, in order.
struct SpriteSheet {
  GlTexture texture;
  std::vector<Sprite> sprites;
  float texels_per_unit = 1;
  int level = 0;

  // Chooses the mipmap that suits drawing at this scale.
  void prepare_for(float pixels_per_unit);
};

// Paints vector art into textures. Rich shading is paid for once, and a frame only moves sprites.
class Painter {
 public:
  // The most points in an outline, as in shaders/paint.frag.
  static constexpr std::size_t kMostPoints = 96;

  explicit Painter(Shaders& shaders);

  SpriteSheet paint_sheet(std::span<const Drawing> drawings, float texels_per_unit) const;

  // Paints into the bound target, all of which shows `view`.
  void paint(std::span<const Stroke> strokes, const Rect& view, glm::ivec2 size) const;

  // Runs a shader built on area.vert over `area`, in a target that shows `view`.
  void cover(const ActiveShader& shader, const Rect& area, const Rect& view) const;

 private:
  const Shaders& shaders_;
  GlVertexArray no_attributes_ = make_vertex_array();
};

}  // namespace plusone::gfx
