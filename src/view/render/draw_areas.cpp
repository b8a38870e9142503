#include "view/render/draw_areas.hpp"

namespace plusone::view {
namespace {

constexpr float kStrikeSeconds = 0.42F;
constexpr float kWaist = 0.9F;

// An area may be far larger than the floor, and must not climb the wall or pass behind the eye.
vec2 on_the_floor(const Camera& camera, vec2 place) {
  const Stage& stage = camera.stage;
  const vec2 least{-stage.picture_half_width(), stage.wall_depth()};
  return glm::clamp(place, least, {stage.picture_half_width(), stage.half_size.y + 3});
}

std::vector<vec2> visible_outline(const Camera& camera, const FloorArea& area, float share = 1) {
  std::vector<vec2> points = area.outline(share);
  for (vec2& point : points) point = on_the_floor(camera, point);
  return points;
}

// The share of an area that a fill or a wave runs through. Beyond it there is only more of the
// same, off the screen.
float share_in_view(const FloorArea& area) {
  constexpr float kMetresInView = 7;
  const float extent = area.shape == StrikeShape::circle ? area.reach : 0;
  return kMetresInView / std::max(extent, kMetresInView);
}

// As a fan, because a wide cone is not convex.
void fill_area(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area, float share,
               Color inner, Color outer) {
  const std::vector<vec2> points = visible_outline(camera, area, share);
  const vec2 hub = camera.project(area.origin);
  for (std::size_t i = 1; i < points.size(); ++i) {
    canvas.graded_quad({hub, camera.project(points[i - 1]), camera.project(points[i]), hub},
                       {inner, outer, outer, inner});
  }
}

void outline_area(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area,
                  float width, Color color, float share = 1) {
  const std::vector<vec2> points = visible_outline(camera, area, share);
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (points[i - 1] == points[i]) continue;
    canvas.line(camera.project(points[i - 1]), camera.project(points[i]), width, color);
  }
}

// Crescents that run out to the cone's rim.
void draw_cone_waves(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area,
                     float time, Color color) {
  const float metre = camera.pixels_per_metre(area.origin);
  for (const float start : {0.35F, 0.6F, 0.85F}) {
    const float radius = area.reach * glm::mix(start, 1.0F, ease_out(time));
    std::array<gfx::RibbonPoint, 25> wave;
    for (std::size_t i = 0; i < wave.size(); ++i) {
      const float t = static_cast<float>(i) / (wave.size() - 1);
      const vec2 turn = heading(area.angle * (t - 0.5F));
      const vec2 way = area.ahead * turn.x + perpendicular(area.ahead) * turn.y;
      wave[i] = {
          camera.project(on_the_floor(camera, area.origin + way * radius), kWaist * (1.1F - start)),
          0.2F * metre * start * std::sin(kPi * t) * (1 - time),
          color.towards(kWhite, 0.5F * start).faded(1 - time)};
    }
    canvas.ribbon(wave, 2);
  }
}

// Rings that run out to the circle's rim, and throw up shards as they pass.
void draw_shock_wave(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area,
                     float time, Color color) {
  const float metre = camera.pixels_per_metre(area.origin) * (1 - time);
  const float front = glm::mix(0.35F, 1.0F, ease_out(time)) * share_in_view(area);
  outline_area(canvas, camera, area, 0.16F * metre, color.faded(1 - time), front);
  outline_area(canvas, camera, area, 0.07F * metre, kWhite.faded(1 - time), 0.8F * front);
  for (int i = 0; i < 28; ++i) {
    const float away = area.reach * front * glm::mix(0.45F, 1.0F, scatter(i, 1));
    const vec2 place =
        on_the_floor(camera, area.origin + heading(137.5F * static_cast<float>(i)) * away);
    const float top = 0.5F + 0.7F * scatter(i, 2);
    canvas.sliver(camera.project(place, top * time), camera.project(place, top), 0.09F * metre,
                  color.towards(kWhite, 0.3F));
  }
}

void draw_line_beam(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area,
                    float time, Color color) {
  const float metre = camera.pixels_per_metre(area.origin) * (1 - time);
  const auto along = [&](float share, float aside = 0) {
    const vec2 offset = area.ahead * area.reach * share + perpendicular(area.ahead) * aside;
    return on_the_floor(camera, area.origin + offset);
  };
  for (int i = 0; i < 20; ++i) {
    const vec2 place = along(static_cast<float>(i + 1) / 21, area.width * (scatter(i, 1) - 0.5F));
    canvas.sliver(camera.project(place, -0.1F), camera.project(place, 0.5F + scatter(i, 2)),
                  0.18F * metre, color.towards(kWhite, 0.4F * scatter(i, 3)));
  }
  const vec2 from = camera.project(along(ease_in(time)), kWaist);
  const vec2 to = camera.project(along(1), kWaist);
  canvas.sliver(from, to, 0.5F * metre, color.faded(0.7F));
  canvas.sliver(from, to, 0.16F * metre, kWhite);
}

// A bolt from above, and shards that rise all over the mark.
void draw_mark_blast(gfx::SpriteBatch& canvas, const Camera& camera, const FloorArea& area,
                     float time, Color color) {
  const float metre = camera.pixels_per_metre(area.origin) * (1 - time);
  const vec2 sky = camera.project(area.origin, 4.5F * (1 - ease_in(time)));
  canvas.sliver(sky, camera.project(area.origin, -0.2F), 0.55F * metre, color.faded(0.7F));
  canvas.sliver(sky, camera.project(area.origin, -0.1F), 0.18F * metre, kWhite);
  for (int i = 0; i < 14; ++i) {
    const vec2 place = area.origin + heading(137.5F * static_cast<float>(i)) * area.width / 2.0F *
                                         std::sqrt(scatter(i, 1));
    const float top = (0.5F + scatter(i, 2)) * (0.4F + ease_out(time));
    canvas.sliver(camera.project(place, top * time), camera.project(place, top), 0.1F * metre,
                  color.towards(kWhite, 0.3F));
  }
}

}  // namespace

void draw_area_warning(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FloorArea& area,
                       float progress, Color color) {
  const Camera& camera = frame.camera;
  fill_area(canvas, camera, area, 1, color.faded(0.2F), color.faded(0.2F));
  const float filled = progress * share_in_view(area);
  fill_area(canvas, camera, area, filled, color.faded(0.15F), color.faded(0.5F));
  outline_area(canvas, camera, area, 2 * frame.unit, kInk.faded(0.45F), filled);
  // The dark edge keeps it readable on any floor, whatever its colour is seen as.
  outline_area(canvas, camera, area, 6 * frame.unit, kInk.faded(0.7F));
  outline_area(canvas, camera, area, 2.5F * frame.unit, color);
  if (area.shape != StrikeShape::mark) return;
  for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
    const vec2 ray = heading(degrees) * area.width / 2.0F;
    canvas.line(camera.project(area.origin + ray * 0.65F), camera.project(area.origin + ray),
                2.5F * frame.unit, color);
  }
}

void draw_struck_floor(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst) {
  const float left = ramp(burst.age, kStrikeSeconds, 0);
  if (left <= 0) return;
  // One that covers the field would be a flash.
  const Color color = frame.resolve(burst.color).faded(share_in_view(burst.area));
  fill_area(canvas, frame.camera, burst.area, 1, color.faded(0.3F * left),
            color.faded(0.6F * left));
  outline_area(canvas, frame.camera, burst.area, 3 * frame.unit, kWhite.faded(left));
}

void draw_area_strike(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst) {
  const float time = burst.age / kStrikeSeconds;
  if (time >= 1) return;
  const Color color = frame.resolve(burst.color);
  switch (burst.area.shape) {
    case StrikeShape::cone: draw_cone_waves(canvas, frame.camera, burst.area, time, color); break;
    case StrikeShape::line: draw_line_beam(canvas, frame.camera, burst.area, time, color); break;
    case StrikeShape::circle: draw_shock_wave(canvas, frame.camera, burst.area, time, color); break;
    default: draw_mark_blast(canvas, frame.camera, burst.area, time, color); break;
  }
}

}  // namespace plusone::view
