#include "view/stage/atmosphere.hpp"

namespace plusone::view {

void draw_flame(gfx::SpriteBatch& canvas, vec2 base, float metre, float time) {
  const float flicker = 0.85F + 0.1F * std::sin(time * 9) + 0.05F * std::sin(time * 23);
  canvas.glow(base - vec2(0, 0.2F * metre), vec2(0.55F * metre),
              rgb(0xFF8A30).as_light(0.4F * flicker));
  constexpr std::array kLayers{rgb(0xF0581E), rgb(0xFFA632), rgb(0xFFF0B0)};
  float size = metre;
  for (const Color color : kLayers) {
    std::array<gfx::RibbonPoint, 6> tongue;
    for (std::size_t i = 0; i < tongue.size(); ++i) {
      const float t = static_cast<float>(i) / (tongue.size() - 1);
      const float sway = 0.07F * t * std::sin(time * 8 - t * 5);
      tongue[i] = {base + vec2(sway, -0.62F * t * flicker) * size,
                   0.32F * size * std::sin(kPi * (0.3F + 0.7F * t)) * (1 - 0.4F * t), color};
    }
    canvas.ribbon(tongue, 2);
    size *= 0.68F;
  }
}

void draw_campfire(gfx::SpriteBatch& canvas, const Camera& camera, vec2 place, float time) {
  const vec2 base = camera.project(place);
  const float metre = camera.pixels_per_metre(place);
  canvas.glow(base, camera.floor_radii(place, 2.2F), rgb(0xFF8A30).as_light(0.35F));
  for (const float side : {-1.0F, 1.0F}) {
    const vec2 from = base + vec2(0.36F * side, 0.03F) * metre;
    const vec2 to = base - vec2(0.24F * side, 0.12F) * metre;
    canvas.line(from, to, 0.14F * metre, kInk);
    canvas.line(from, to, 0.11F * metre, rgb(0x7A4B33));
  }
  for (const float x : {-0.13F, 0.14F, 0.0F}) {
    draw_flame(canvas, base + vec2(x, -0.08F) * metre, (1.3F - 4 * std::abs(x)) * metre,
               time + 9 * x);
  }
}

void draw_atmosphere(gfx::SpriteBatch& canvas, const Scenery& scenery, const Camera& camera,
                     float time, bool reduced) {
  const Stage& stage = camera.stage;
  for (const vec2 flame : scenery.flames) {
    const vec2 place{flame.x, stage.wall_depth()};
    draw_flame(canvas, camera.project(place, flame.y), camera.pixels_per_metre(place),
               time + flame.x * 1.7F);
  }
  const Drift& drift = scenery.drift;
  for (int i = 0; i < (reduced ? 0 : 56); ++i) {
    const float life =
        glm::fract(time / (drift.seconds * (1 + 0.7F * scatter(i, 1))) + scatter(i, 2));
    const vec2 start = (vec2(scatter(i, 3), scatter(i, 4)) * 2.0F - 1.0F) * stage.half_size;
    const vec2 place =
        start + vec2(drift.travel.x * (life - 0.5F) + 0.2F * std::sin(time + start.x * 9), 0);
    const vec2 at = camera.project(place, std::max(0.0F, -drift.travel.y) + drift.travel.y * life);
    const float size = drift.size * camera.pixels_per_metre(place);
    if (drift.glows) {
      canvas.glow(at, vec2(4 * size), scenery.motes.as_light(0.6F * std::sin(kPi * life)));
    }
    const vec2 tumble = heading(time * 90 + start.y * 200) * size * (drift.glows ? 0.1F : 0.7F);
    canvas.line(at - tumble, at + tumble, size, scenery.motes.faded(0.6F * std::sin(kPi * life)));
  }
}

}  // namespace plusone::view
