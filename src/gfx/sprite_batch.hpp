#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/color.hpp"
#include "base/screen_geometry.hpp"

namespace plusone::gfx {

using TextureId = unsigned;

// A part of a texture, and the rectangle that it covers in its own coordinates.
struct Sprite {
  TextureId texture = 0;
  Rect texels;
  Rect bounds;
};

// One cross-section of a ribbon.
struct RibbonPoint {
  vec2 at{};
  float width = 1;
  Color color;
};

// One frame's triangles, in pixels with y down, drawn in the order given. Every edge is feathered,
// so no multisampling is needed.
class SpriteBatch {
 public:
  struct Vertex {
    vec2 position;
    vec2 local;  // a texel, or a point of the rounded box
    Color color;
    glm::vec4 detail;  // a sprite's wash, or the box's half size, corner radius and feather
  };
  enum class Material { shape, sprite, washed, picture, layer, fill };
  struct Batch {
    Material material = Material::shape;
    TextureId texture = 0;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void clear();

  void box(const Rect& rect, Color color, float radius = 0, float feather = 1);
  // Shades from the top to the bottom.
  void graded_box(const Rect& rect, Color top, Color bottom, float radius = 0, float feather = 1);
  void disc(vec2 centre, float radius, Color color);
  void line(vec2 from, vec2 to, float width, Color color);
  // An ellipse that fades from its centre to nothing at its rim.
  void glow(vec2 centre, vec2 radii, Color color);
  void ribbon(std::span<const RibbonPoint> points, float feather = 1);
  // Part of an ellipse's rim, clockwise from `from` degrees.
  void arc(vec2 centre, vec2 radii, float width, Color color, float from = 0, float sweep = 360);
  // A convex polygon.
  void polygon(std::span<const vec2> corners, Color color);
  // A streak that is pointed at both ends.
  void sliver(vec2 from, vec2 to, float width, Color color);
  // Corners go round the quad. Its edges are not feathered.
  void graded_quad(const std::array<vec2, 4>& corners, const std::array<Color, 4>& colors);

  // `wash` covers the sprite's colours by its alpha, and keeps the sprite's shape.
  void sprite(const Sprite& sprite, const Placement& placement, Color tint, Color wash = {});

  // For areas as large as the screen. A software renderer draws these several times faster than
  // shapes and sprites, because they are upright, have hard edges and need no arithmetic.
  void picture(const Sprite& opaque);
  void layer(const Sprite& translucent);
  void fill(const Rect& rect, Color color);

  std::span<const Vertex> vertices() const { return vertices_; }
  std::span<const Batch> batches() const { return batches_; }

 private:
  void add_upright(const Sprite& sprite, Color color, Material material);
  void rounded(const Placement& placement, glm::vec4 shape, Color top, Color bottom);
  void add_quad(const std::array<Vertex, 4>& corners, Material material = Material::shape,
                TextureId texture = 0);

  std::vector<Vertex> vertices_;  // four to a quad
  std::vector<Batch> batches_;
};

}  // namespace plusone::gfx
