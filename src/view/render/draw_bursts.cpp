#include "view/render/draw_bursts.hpp"

#include "view/common/glint.hpp"
#include "view/common/palette.hpp"
#include "view/render/draw_areas.hpp"

namespace plusone::view {
namespace {

// One burst on the screen. Lengths are in metres, times in seconds.
struct BurstBrush {
  gfx::SpriteBatch& canvas;
  const SceneFrame& frame;
  const Burst& burst;
  const Camera& camera = frame.camera;
  Color tint = frame.resolve(burst.color);
  vec2 centre = camera.project(burst.place, burst.height);
  vec2 floor = camera.project(burst.place);
  float metre = camera.pixels_per_metre(burst.place);
  float onward = burst.place.x < burst.source.x ? 195 : -15;  // degrees on the screen

  float random(int index, int salt) const {
    return scatter(index, salt + static_cast<int>(burst.began.time_since_epoch().count() % 9973));
  }

  // Streaks that fly onward, slow down and fall.
  void sparks(int count, float speed, float spread, float life, Color color) const {
    for (int i = 0; i < count; ++i) {
      const float t = burst.age / (life * (0.5F + 0.5F * random(i, 1)));
      if (t >= 1) continue;
      const vec2 flight =
          heading(onward + spread * (random(i, 2) - 0.5F)) * speed * (0.35F + random(i, 3));
      const auto at = [&](float when) {
        const float time = std::max(when, 0.0F);
        const vec2 point =
            centre + (flight * (0.12F + ease_out(time)) + vec2(0, life * time * time)) * metre;
        return vec2(point.x, std::min(point.y, floor.y));
      };
      canvas.sliver(at(t - 0.14F) - flight * 0.1F * metre * (1 - t), at(t),
                    0.036F * metre * (1 - 0.6F * t),
                    color.towards(kWhite, ramp(t, 0.25F, 0) * 0.5F).faded(ramp(t, 1, 0.6F)));
    }
  }

  // The star at the point of contact, at its largest in the very first frame.
  void star(int points, float radius, float life) const {
    const float left = ramp(burst.age, life, 0);
    if (left <= 0) return;
    canvas.glow(centre, vec2(0.6F * radius * metre), tint.as_light(0.55F * left));
    for (int i = 0; i < points; ++i) {
      const float turn = (static_cast<float>(i) + 0.6F * random(i, 4)) / static_cast<float>(points);
      const vec2 ray = heading(360 * turn) * radius * metre * (i % 2 == 0 ? 1.0F : 0.55F);
      canvas.sliver(centre + ray * (1.2F - 0.2F * left), centre + ray * 0.8F * (1 - left),
                    0.13F * radius * metre * left, tint);
    }
    canvas.disc(centre, 0.16F * radius * metre * left, kWhite);
  }

  void wave(vec2 at, vec2 radii, float life, float delay = 0) const {
    const float t = (burst.age - delay) / life;
    if (t < 0 || t >= 1) return;
    canvas.arc(at, radii * metre * (0.25F + 0.75F * ease_out(t)), 0.06F * metre * (1 - t),
               tint.faded(1 - t));
  }

  void slash(float degrees, float length, float life) const {
    const float left = ramp(burst.age, life, 0);
    const vec2 half = heading(degrees) * length * metre * (1.3F - 0.3F * left);
    canvas.sliver(centre - half, centre + half, 0.16F * metre * left, tint.faded(left));
    canvas.sliver(centre - half, centre + half, 0.06F * metre * left, kWhite.faded(left));
  }

  void rising_glints(int count, float radius) const {
    for (int i = 0; i < count; ++i) {
      const float t = ramp(burst.age, 0.25F * random(i, 5), 0.85F);
      const vec2 start = (vec2(random(i, 6), random(i, 7)) * 2.0F - 1.0F) * radius;
      draw_glint(canvas, centre + (start - vec2(0, 0.5F * t)) * metre,
                 0.12F * metre * std::sin(kPi * t), 0, tint);
    }
  }

  // Gobbets thrown all round, which fall to the floor.
  void splash() const {
    const float t = ramp(burst.age, 0, 0.85F);
    for (int i = 0; i < 22; ++i) {
      const vec2 flight = heading(-180 * random(i, 1)) * burst.size * (0.5F + 0.7F * random(i, 2));
      const vec2 at = centre + (flight * t + vec2(0, 2.6F * t * t)) * metre;
      canvas.disc({at.x, std::min(at.y, floor.y)},
                  (0.04F + 0.09F * random(i, 3)) * metre * (1 - t * t), tint);
    }
  }

  // A thin bubble: it may come every second, and must not distract.
  void ward() const {
    const float left = ramp(burst.age, 0.5F, 0);
    canvas.arc(floor - vec2(0, 0.9F * metre), vec2(0.62F, 1.02F) * metre * (1.08F - 0.08F * left),
               0.035F * metre * left, tint.faded(0.8F * left));
    rising_glints(3, 0.45F);
  }

  void swap() const {
    const float t = ramp(burst.age, 0, 0.35F);
    for (const float start : {0.0F, 180.0F}) {
      canvas.arc(centre, vec2(0.55F * metre), 0.06F * metre * (1 - t), tint.faded(1 - t),
                 start + 260 * ease_out(t), 100);
    }
  }

  // Streaks of air where the blow found nobody.
  void evade() const {
    const float t = ramp(burst.age, 0, 0.35F);
    for (int i = 0; i < 5; ++i) {
      const vec2 at = centre + vec2(random(i, 1) - 0.5F, 0.28F * static_cast<float>(i - 2)) * metre;
      const vec2 half{(0.35F + 0.5F * ease_out(t)) * metre, 0};
      canvas.sliver(at - half, at + half, 0.06F * metre * (1 - t), tint.faded(1 - t));
    }
  }

  // A ring that bursts into pieces.
  void freed() const {
    const float t = ramp(burst.age, 0, 0.55F);
    for (int i = 0; i < 8; ++i) {
      canvas.arc(centre, vec2((0.5F + 0.9F * ease_out(t)) * metre), 0.11F * metre * (1 - t),
                 tint.faded(1 - t), 45.0F * static_cast<float>(i) + 20 * t, 38 - 26 * t);
    }
  }

  void dust() const {
    const float t = ramp(burst.age, 0, 0.7F);
    for (int i = 0; i < 7; ++i) {
      const float across = (random(i, 8) - 0.5F) * (1 + 1.6F * ease_out(t)) * burst.size;
      canvas.glow(floor + vec2(across, -0.08F - 0.25F * t * random(i, 9)) * metre,
                  vec2(0.3F, 0.2F) * (0.7F + t) * std::sqrt(burst.size) * metre,
                  rgb(0xE0C8A4).faded(0.4F * (1 - t)));
    }
  }
};

}  // namespace

void draw_floor_burst(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst) {
  const BurstBrush brush{canvas, frame, burst};
  if (burst.kind == BurstKind::area) {
    draw_struck_floor(canvas, frame, burst);
  } else if (burst.kind == BurstKind::extension || burst.kind == BurstKind::perfect) {
    brush.wave(brush.floor, frame.camera.floor_radii(burst.place, 2.2F) / brush.metre, 0.5F);
  } else if (burst.kind == BurstKind::ring || burst.kind == BurstKind::mend) {
    brush.wave(brush.floor, frame.camera.floor_radii(burst.place, burst.size) / brush.metre, 0.45F);
  }
}

void draw_burst(gfx::SpriteBatch& canvas, const SceneFrame& frame, const Burst& burst) {
  const BurstBrush brush{canvas, frame, burst};
  switch (burst.kind) {
    case BurstKind::sparks:
      brush.star(8, 0.42F * burst.size, 0.13F);
      brush.sparks(12, 0.8F * burst.size, 150, 0.36F, brush.tint);
      break;
    case BurstKind::perfect:
      brush.wave(brush.centre, vec2(1.7F), 0.5F, 0.07F);
      brush.slash(0, 2.2F, 0.4F);
      brush.slash(90, 1.1F, 0.3F);
      brush.rising_glints(12, 0.9F);
      [[fallthrough]];
    case BurstKind::extension:

      brush.wave(brush.centre, vec2(1.1F), 0.32F);
      brush.star(14, 0.95F, 0.22F);
      brush.sparks(36, 1.9F, 250, 0.85F, burst.color == kPerfect ? kGold : brush.tint);
      break;
    case BurstKind::n_plus_two:
      brush.slash(38, 0.85F, 0.3F);
      brush.slash(142, 0.85F, 0.3F);
      brush.wave(brush.centre, vec2(0.8F), 0.3F);
      brush.sparks(20, 1.2F, 200, 0.55F, brush.tint);
      break;
    case BurstKind::clash:
      brush.wave(brush.centre, vec2(0.22F, 0.5F) * burst.size, 0.22F);
      brush.star(6, 0.3F, 0.1F);
      brush.sparks(9, -0.6F * burst.size, 170, 0.3F, brush.tint);
      break;
    case BurstKind::guard:
      brush.wave(brush.centre, vec2(0.45F, 0.95F), 0.35F);
      brush.slash(80, 0.9F, 0.28F);
      brush.star(10, 0.7F, 0.18F);
      brush.sparks(26, -1.5F, 140, 0.6F, kGold);
      break;
    case BurstKind::evade: brush.evade(); break;
    case BurstKind::freed:
      brush.freed();
      brush.sparks(18, 1.3F, 360, 0.5F, brush.tint);
      break;
    case BurstKind::exposure:
      brush.wave(brush.centre, vec2(1.6F), 0.45F);
      brush.rising_glints(14, 1.1F);
      break;
    case BurstKind::phase:
      for (const float delay : {0.0F, 0.14F, 0.28F}) brush.wave(brush.centre, vec2(4), 0.6F, delay);
      brush.sparks(44, 3.2F, 360, 0.85F, brush.tint);
      break;
    case BurstKind::area: draw_area_strike(canvas, frame, burst); break;
    case BurstKind::dust: brush.dust(); break;
    case BurstKind::ring: break;
    case BurstKind::ward: brush.ward(); break;
    case BurstKind::splash: brush.splash(); break;
    case BurstKind::swap: brush.swap(); break;
    case BurstKind::beam:
      canvas.sliver(frame.camera.project(burst.source, 1.25F), brush.centre,
                    0.14F * brush.metre * ramp(burst.age, 0.3F, 0),
                    brush.tint.faded(ramp(burst.age, 0.3F, 0)));
      break;
    case BurstKind::mend: brush.rising_glints(10, 0.5F); break;
  }
}

}  // namespace plusone::view
