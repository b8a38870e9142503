#include "view/render/draw_prompt.hpp"

namespace plusone::view {
namespace {

// In pixels of a 1280x720 window.
constexpr float kBadgeRadius = 20;
constexpr float kApproachRadius = 96;

// Each has about the area of a circle of that radius.
std::vector<vec2> reflex_corners(Reflex kind, vec2 centre, float radius) {
  struct Figure {
    int corners;
    float odd;
    float even;
  };
  constexpr EnumArray<Reflex, Figure> kFigures{{{{36, 1, 1}, {4, 1.3F, 1.3F}, {16, 0.92F, 1.25F}}}};
  const Figure& figure = kFigures[kind];
  std::vector<vec2> corners;
  corners.reserve(static_cast<std::size_t>(figure.corners));
  for (int corner = 0; corner < figure.corners; ++corner) {
    const float degrees = 360 * static_cast<float>(corner) / static_cast<float>(figure.corners);
    corners.push_back(centre +
                      heading(degrees) * radius * (corner % 2 == 0 ? figure.even : figure.odd));
  }
  return corners;
}

void outline_reflex_shape(gfx::SpriteBatch& canvas, Reflex kind, vec2 centre, float radius,
                          float width, Color color) {
  if (kind == Reflex::guard) return canvas.arc(centre, vec2(radius), width, color);
  const std::vector<vec2> corners = reflex_corners(kind, centre, radius);
  for (std::size_t i = 0; i < corners.size(); ++i)
    canvas.line(corners[i], corners[(i + 1) % corners.size()], width, color);
}

}  // namespace

void fill_reflex_shape(gfx::SpriteBatch& canvas, Reflex kind, vec2 centre, float radius,
                       Color color) {
  if (kind == Reflex::guard) return canvas.disc(centre, radius, color);
  const std::vector<vec2> corners = reflex_corners(kind, centre, radius);
  if (kind == Reflex::dodge) return canvas.polygon(corners, color);
  // A star is not convex, but two squares are.
  for (const std::size_t first : {0U, 2U}) {
    canvas.polygon(
        std::array{corners[first], corners[first + 4], corners[first + 8], corners[first + 12]},
        color);
  }
}

void draw_prompt(gfx::SpriteBatch& canvas, gfx::Typeface& typeface, const SceneFrame& frame,
                 const PromptView& prompt) {
  const float unit = frame.unit;
  const vec2 centre{prompt.box.centre().x, prompt.box.max.y - (kBadgeRadius + 6) * unit};
  const Color color = prompt.usable ? frame.resolve(color_of(prompt.kind)) : kQuiet.shaded(0.7F);
  const float radius = kBadgeRadius * unit;
  // Some backdrops have the very colour of an answer.
  canvas.glow(centre, vec2(3.4F * radius), kInk.faded(0.6F));
  for (const Approach& approach : prompt.approaches) {
    const float reach = glm::mix(kBadgeRadius, kApproachRadius, approach.distance) * unit;
    const float opacity = ramp(approach.distance, 1, 0.8F) * (prompt.usable ? 1.0F : 0.4F);
    outline_reflex_shape(canvas, approach.kind, centre, reach, 7.5F * unit,
                         kInk.faded(0.85F * opacity));
    outline_reflex_shape(
        canvas, approach.kind, centre, reach, 3.5F * unit,
        frame.resolve(color_of(approach.kind)).towards(kWhite, 0.3F).faded(opacity));
  }
  if (prompt.open) canvas.glow(centre, vec2(2.6F * radius), color.as_light(0.9F));
  fill_reflex_shape(canvas, prompt.kind, centre, radius + 2 * unit, kInk);
  fill_reflex_shape(canvas, prompt.kind, centre, radius, prompt.open ? kWhite : color);
  fill_reflex_shape(canvas, prompt.kind, centre, radius - 3.5F * unit, prompt.open ? color : kInk);
  // A long label, such as a gamepad's, shrinks to fit.
  const float fit = 1.7F * radius / std::max(typeface.width(prompt.key, 20 * unit), 1.7F * radius);
  typeface.draw(canvas, prompt.key, centre,
                {std::max(20 * fit, 11.0F) * unit, prompt.usable ? kWhite : kQuiet});
  typeface.draw(canvas, prompt.word, {centre.x, prompt.box.min.y + 9 * unit},
                {16 * unit, prompt.usable ? color.towards(kWhite, 0.45F) : kQuiet});
}

}  // namespace plusone::view
