#include "view/render/draw_quirks.hpp"

#include "view/art/rig.hpp"
#include "view/common/glint.hpp"
#include "view/common/palette.hpp"
#include "view/pose/skeleton.hpp"
#include "view/render/draw_figure.hpp"
#include "view/render/on_screen.hpp"
#include "view/stage/atmosphere.hpp"

namespace plusone::view {
namespace {

constexpr Color kSilk = rgb(0xF4F8FF);

void draw_web(gfx::SpriteBatch& canvas, vec2 centre, float radius, float width, float opacity) {
  constexpr int kSpokes = 8;
  const auto spoke = [&](int i) {
    return heading(12 + 45.0F * static_cast<float>(i % kSpokes)) * radius *
           (0.8F + 0.35F * scatter(i % kSpokes, 3));
  };
  for (const bool under : {true, false}) {
    const Color color = under ? kInk.faded(0.45F * opacity) : kSilk.faded(opacity);
    const float thread = under ? 2.2F * width : width;
    for (int i = 0; i < kSpokes; ++i) {
      canvas.line(centre, centre + spoke(i), thread, color);
      for (const float ring : {0.32F, 0.58F, 0.84F}) {
        const vec2 a = spoke(i) * ring;
        const vec2 b = spoke(i + 1) * ring;
        canvas.ribbon(std::array<gfx::RibbonPoint, 3>{{{centre + a, thread, color},
                                                       {centre + (a + b) * 0.43F, thread, color},
                                                       {centre + b, thread, color}}});
      }
    }
  }
}

// One boss's quirk on the screen. Lengths are in metres.
struct QuirkBrush {
  gfx::SpriteBatch& canvas;
  const SceneFrame& frame;
  const FigureView& figure;
  const QuirkView& quirk = figure.quirk;
  Color color = frame.resolve(color_of(quirk.look));
  float metre = frame.camera.pixels_per_metre(figure.place);
  float ahead = figure.ahead();
  float height = height_of(*figure.costume.look);
  float back = back_of(*figure.costume.look);
  vec2 middle = figure_placement(frame.camera, figure).origin +
                vec2(-0.38F * back * ahead, -0.5F * height) * metre;

  // Motes that are drawn in towards a point: something is building up.
  void gathering(vec2 centre) const {
    for (int i = 0; i < 14; ++i) {
      const float life = glm::fract(frame.time * 1.3F + scatter(i, 1));
      const vec2 ray = heading(360 * scatter(i, 2)) * metre;
      const float distance = 0.3F + 1.3F * (1 - ease_in(life));
      canvas.sliver(centre + ray * (distance + 0.3F), centre + ray * distance, 0.05F * metre,
                    color.faded(life * quirk.warning));
    }
  }

  void glints(int count) const {
    for (int i = 0; i < count; ++i) {
      const float cycle = frame.time * 0.8F + scatter(i, 1);
      const int salt = static_cast<int>(cycle);
      const vec2 offset = vec2(scatter(i, salt), scatter(i + count, salt)) - 0.5F;
      draw_glint(canvas, middle + offset * vec2(back, 0.75F * height) * metre,
                 0.17F * metre * std::sin(kPi * glm::fract(cycle)), 0, color.towards(kWhite, 0.6F));
    }
  }

  // Plates of light over its back, which flare when a blow glances off.
  void shell() const {
    const float flare = figure.animation.whitening;
    const vec2 radii = vec2(0.5F * back + 0.75F, 0.8F * height) * metre;
    const vec2 centre = middle + vec2(0, 0.24F * height * metre);
    for (int i = 0; i < 7; ++i) {
      const float shimmer = std::max(0.0F, std::sin(frame.time * 2.5F - static_cast<float>(i)));
      canvas.arc(centre, radii, (0.06F + 0.07F * flare) * metre,
                 color.faded(std::max(0.5F + 0.45F * shimmer, flare)),
                 176 + 27.5F * static_cast<float>(i), 23);
    }
    glints(3);
  }

  void howl() const {
    const vec2 muzzle = weapon_point(frame, figure);
    for (int i = 0; i < 4; ++i) {
      const float t = ramp(quirk.age - 0.22F * static_cast<float>(i), 0, 0.8F);
      if (t <= 0 || t >= 1) continue;
      canvas.arc(muzzle, vec2((0.2F + 1.3F * t) * metre), 0.08F * metre * (1 - t),
                 color.faded(1 - t * t), 225 + 40 * ahead, 90);
    }
  }

  void emblem(const gfx::SpriteSheet& weapon_sheet, const WeaponLook& weapon, vec2 centre,
              float radius) const {
    canvas.disc(centre, radius * 1.16F, kInk);
    canvas.disc(centre, radius * 0.94F, rgb(0xFFF0C8));
    const gfx::Sprite& sprite = weapon_sprite(weapon_sheet, weapon);
    const vec2 size = sprite.bounds.size();
    const float scale = 1.9F * radius / std::max(size.x, size.y);
    // A long weapon is drawn stouter, or it would be a hairline.
    const float stout = std::clamp(0.3F * size.y / size.x, 1.0F, 3.2F);
    canvas.sprite(sprite,
                  Placement{centre, heading(45) * scale * stout, heading(-45) * scale} *
                      Placement{-sprite.bounds.centre()},
                  kWhite.shaded(0.8F));
  }

  // The weapon that hurts it most, the time that this still holds, and the next when it is near.
  void weakness(const gfx::SpriteSheet& weapon_sheet) const {
    const vec2 centre = frame.camera.project(figure.place - vec2(1.9F * ahead, 0), 0.98F * height);
    const float radius = 40 * frame.unit * (1 + 0.35F * ramp(quirk.age, 0.3F, 0));
    canvas.glow(centre, vec2(1.9F * radius), color.as_light(0.6F));
    emblem(weapon_sheet, *quirk.weakness, centre, radius);
    canvas.arc(centre, vec2(1.05F * radius), 0.14F * radius, kGold, -90, 360 * quirk.left);
    if (quirk.warning <= 0 || quirk.next_weakness == nullptr) return;
    emblem(weapon_sheet, *quirk.next_weakness, centre + vec2(-1.55F * ahead, 0.6F) * radius,
           radius * (0.55F + 0.04F * std::sin(frame.time * 9)));
  }

  void embers() const {
    for (int i = 0; i < 12; ++i) {
      const float life = glm::fract(frame.time * 0.6F + scatter(i, 1));
      const vec2 offset{1.8F * (scatter(i, 2) - 0.5F) + 0.1F * std::sin(life * 9),
                        0.6F - 2.4F * life};
      canvas.disc(middle + offset * metre, 0.035F * metre * std::sin(kPi * life), kGold);
    }
  }
};

}  // namespace

void draw_quirk_on_floor(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                         const FigureView& figure) {
  const QuirkView& quirk = figure.quirk;
  if (quirk.look == QuirkLook::none) return;
  const Color color = frame.resolve(color_of(quirk.look));
  const vec2 centre = frame.camera.project(figure.place);
  const auto radii = [&](float metres) { return frame.camera.floor_radii(figure.place, metres); };
  if (quirk.warning > 0 && quirk.weakness == nullptr) {
    for (const float offset : {0.0F, 0.5F}) {
      const float t = glm::fract(frame.time * 1.1F + offset);
      canvas.arc(centre, radii(2.3F - 1.5F * t), 4 * frame.unit,
                 color.faded(quirk.warning * std::sin(kPi * t)));
    }
  }
  if (!quirk.active) return;
  if (quirk.look == QuirkLook::core) {
    // Its own heat sets it off from the dark rock behind.
    const float height = height_of(*figure.costume.look);
    canvas.glow(frame.camera.project(figure.place, 0.55F * height),
                vec2(0.55F, 0.62F) * height * frame.camera.pixels_per_metre(figure.place),
                color.as_light(0.5F));
  } else if (quirk.look == QuirkLook::flight) {
    // The ring runs out as it comes down.
    canvas.arc(centre, radii(1.25F), 5 * frame.unit, color, 90, 360 * quirk.left);
  } else if (quirk.look != QuirkLook::split && quirk.look != QuirkLook::howl &&
             quirk.look != QuirkLook::shell) {
    canvas.glow(centre, radii(1.7F), color.as_light(0.35F));
  }
}

void draw_quirk(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                const gfx::SpriteSheet& weapon_sheet) {
  const QuirkView& quirk = figure.quirk;
  if (quirk.look == QuirkLook::none) return;
  const QuirkBrush brush{canvas, frame, figure};
  if (quirk.weakness != nullptr) {
    brush.weakness(weapon_sheet);
  } else if (quirk.warning > 0 && quirk.look == QuirkLook::web) {
    const vec2 fangs = weapon_point(frame, figure);
    brush.gathering(fangs);
    draw_web(canvas, fangs, 0.42F * quirk.warning * brush.metre, 1.2F * frame.unit, 0.9F);
  } else if (quirk.warning > 0) {
    brush.gathering(brush.middle);
  }
  if (quirk.look == QuirkLook::howl) brush.howl();
  if (!quirk.active) return;
  if (quirk.look == QuirkLook::shell) brush.shell();
  if (quirk.look == QuirkLook::frost || quirk.look == QuirkLook::aura) brush.glints(8);
  if (quirk.look == QuirkLook::core) brush.embers();
}

void draw_afflictions(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Afflictions& afflictions = figure.afflictions;
  if (afflictions == Afflictions{}) return;
  const vec2 foot = figure_placement(frame.camera, figure).origin;
  const float metre = frame.camera.pixels_per_metre(figure.place);
  const float ahead = figure.ahead();
  if (afflictions.webbed) {
    const vec2 weapon = weapon_point(frame, figure, 0.45F);
    for (const float x : {-0.35F, 0.3F, 0.7F}) {
      canvas.line(weapon, foot + vec2(x * ahead * metre, 0), 1.3F * frame.unit, kSilk.faded(0.6F));
    }
    draw_web(canvas, weapon, 0.55F * metre, 1.7F * frame.unit, 1);
  }
  if (afflictions.burning) {
    for (const float x : {-0.36F, -0.08F, 0.3F}) {
      draw_flame(canvas, foot + vec2(x, 0.03F) * metre, (0.95F - 0.8F * std::abs(x)) * metre,
                 frame.time + 9 * x);
    }
  }
  for (int i = 0; i < (afflictions.hasted ? 5 : 0); ++i) {
    const float life = glm::fract(frame.time * 2.4F + scatter(i, 1));
    const vec2 at =
        foot - vec2((0.25F + 0.5F * life) * ahead, 0.3F + 0.27F * static_cast<float>(i)) * metre;
    canvas.sliver(at - vec2(0.5F * ahead * metre, 0), at, 0.035F * metre,
                  frame.resolve(color_of(MoveStyle::dash)).faded(std::sin(kPi * life)));
  }
  for (int i = 0; i < (afflictions.shielded ? 3 : 0); ++i) {
    const vec2 around = heading(frame.time * 110 + 120.0F * static_cast<float>(i));
    draw_glint(canvas, foot + (vec2(0, -0.95F) + around * vec2(0.5F, 0.13F)) * metre,
               (0.08F + 0.025F * around.y) * metre, 0, kPerfect);
  }
}

}  // namespace plusone::view
