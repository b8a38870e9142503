#include "gfx/sprite_batch.hpp"

namespace plusone::gfx {
namespace {

constexpr float kEndless = 1e4F;
constexpr glm::vec4 kSolid{kEndless, kEndless, 0, 1};
constexpr std::array<vec2, 4> kUnitCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

}  // namespace

void SpriteBatch::clear() {
  vertices_.clear();
  batches_.clear();
}

void SpriteBatch::box(const Rect& rect, Color color, float radius, float feather) {
  graded_box(rect, color, color, radius, feather);
}

void SpriteBatch::graded_box(const Rect& rect, Color top, Color bottom, float radius,
                             float feather) {
  const vec2 half = rect.size() / 2.0F;
  if (half.x <= 0 || half.y <= 0) return;
  rounded({rect.centre()}, {half, std::min({radius, half.x, half.y}), feather}, top, bottom);
}

void SpriteBatch::disc(vec2 centre, float radius, Color color) {
  box(Rect::with_radii(centre, vec2(radius)), color, radius);
}

void SpriteBatch::line(vec2 from, vec2 to, float width, Color color) {
  const vec2 along = direction_of(to - from);
  const float radius = width / 2;
  rounded({(from + to) / 2.0F, along, perpendicular(along)},
          {glm::distance(from, to) / 2 + radius, radius, radius, 1}, color, color);
}

void SpriteBatch::glow(vec2 centre, vec2 radii, Color color) {
  rounded({centre, {radii.x, 0}, {0, radii.y}}, {0.5F, 0.5F, 0.5F, 1}, color, color);
}

void SpriteBatch::ribbon(std::span<const RibbonPoint> points, float feather) {
  std::array<Vertex, 2> previous{};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const RibbonPoint& point = points[i];
    const vec2 tangent =
        points[std::min(i + 1, points.size() - 1)].at - points[i - (i > 0 ? 1 : 0)].at;
    const float reach = (point.width + feather) / 2;
    const vec2 side = perpendicular(direction_of(tangent)) * reach;
    const glm::vec4 shape{kEndless, point.width / 2, 0, feather};
    const std::array<Vertex, 2> edge{{{point.at - side, {0, -reach}, point.color, shape},
                                      {point.at + side, {0, reach}, point.color, shape}}};
    if (i > 0) add_quad({previous[0], edge[0], edge[1], previous[1]});
    previous = edge;
  }
}

void SpriteBatch::arc(vec2 centre, vec2 radii, float width, Color color, float from, float sweep) {
  constexpr float kMostSteps = 64;
  const float per_turn = std::clamp(5 * std::sqrt(std::abs(radii.x)), 16.0F, kMostSteps);
  const float steps = std::clamp(std::ceil(per_turn * std::abs(sweep) / 360), 2.0F, kMostSteps);
  std::array<RibbonPoint, static_cast<std::size_t>(kMostSteps) + 1> points;
  const std::size_t count = static_cast<std::size_t>(steps) + 1;
  for (std::size_t i = 0; i < count; ++i) {
    const float angle = from + sweep * static_cast<float>(i) / steps;
    points[i] = {centre + heading(angle) * radii, width, color};
  }
  ribbon({points.data(), count});
}

// A fan whose blades each measure the distance to their own outer edge.
void SpriteBatch::polygon(std::span<const vec2> corners, Color color) {
  vec2 centre{};
  for (const vec2 corner : corners) centre += corner / static_cast<float>(corners.size());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const vec2 a = corners[i];
    const vec2 b = corners[(i + 1) % corners.size()];
    const float depth = std::abs(glm::dot(a - centre, perpendicular(direction_of(b - a))));
    const glm::vec4 shape{kEndless, depth - 0.5F, 0, 1};
    const Vertex middle{centre, {}, color, shape};
    add_quad(
        {middle, Vertex{a, {0, depth}, color, shape}, Vertex{b, {0, depth}, color, shape}, middle});
  }
}

void SpriteBatch::sliver(vec2 from, vec2 to, float width, Color color) {
  ribbon(std::array<RibbonPoint, 3>{
      {{from, 0, color.faded(0.3F)}, {glm::mix(from, to, 0.65F), width, color}, {to, 0, color}}});
}

void SpriteBatch::graded_quad(const std::array<vec2, 4>& corners,
                              const std::array<Color, 4>& colors) {
  std::array<Vertex, 4> quad{};
  for (std::size_t i = 0; i < 4; ++i) quad[i] = {corners[i], {}, colors[i], kSolid};
  add_quad(quad);
}

void SpriteBatch::sprite(const Sprite& sprite, const Placement& placement, Color tint, Color wash) {
  if (sprite.texture == 0) return;
  std::array<Vertex, 4> quad{};
  for (std::size_t i = 0; i < 4; ++i) {
    quad[i] = {placement(glm::mix(sprite.bounds.min, sprite.bounds.max, kUnitCorners[i])),
               glm::mix(sprite.texels.min, sprite.texels.max, kUnitCorners[i]),
               tint,
               {wash.r, wash.g, wash.b, wash.a}};
  }
  add_quad(quad, wash == Color{} ? Material::sprite : Material::washed, sprite.texture);
}

void SpriteBatch::picture(const Sprite& opaque) {
  add_upright(opaque, kWhite, Material::picture);
}

void SpriteBatch::layer(const Sprite& translucent) {
  add_upright(translucent, kWhite, Material::layer);
}

void SpriteBatch::fill(const Rect& rect, Color color) {
  add_upright({.bounds = rect}, color, Material::fill);
}

void SpriteBatch::add_upright(const Sprite& sprite, Color color, Material material) {
  std::array<Vertex, 4> quad{};
  for (std::size_t i = 0; i < 4; ++i) {
    quad[i] = {glm::mix(sprite.bounds.min, sprite.bounds.max, kUnitCorners[i]),
               glm::mix(sprite.texels.min, sprite.texels.max, kUnitCorners[i]),
               color,
               {}};
  }
  add_quad(quad, material, sprite.texture);
}

void SpriteBatch::rounded(const Placement& placement, glm::vec4 shape, Color top, Color bottom) {
  const vec2 reach = vec2(shape) + shape.w / 2;
  std::array<Vertex, 4> quad{};
  for (std::size_t i = 0; i < 4; ++i) {
    const vec2 local = reach * (kUnitCorners[i] * 2.0F - 1.0F);
    quad[i] = {placement(local), local, i < 2 ? top : bottom, shape};
  }
  add_quad(quad);
}

void SpriteBatch::add_quad(const std::array<Vertex, 4>& corners, Material material,
                           TextureId texture) {
  if (batches_.empty() || batches_.back().material != material ||
      batches_.back().texture != texture) {
    batches_.push_back({.material = material, .texture = texture, .first = vertices_.size() / 4});
  }
  vertices_.insert(vertices_.end(), corners.begin(), corners.end());
  ++batches_.back().count;
}

}  // namespace plusone::gfx
