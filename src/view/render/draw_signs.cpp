#include "view/render/draw_signs.hpp"

#include "view/common/glint.hpp"
#include "view/common/palette.hpp"
#include "view/pose/skeleton.hpp"
#include "view/render/draw_areas.hpp"
#include "view/render/draw_figure.hpp"
#include "view/render/on_screen.hpp"

namespace plusone::view {
namespace {

// An arc on the floor in true perspective, so that a reach can be judged by it.
void floor_arc(gfx::SpriteBatch& canvas, const Camera& camera, vec2 centre, float radius,
               float width, Color color, float from = 0, float sweep = 360) {
  std::array<gfx::RibbonPoint, 49> points;
  const auto steps = static_cast<std::size_t>(std::clamp(sweep / 7.5F, 4.0F, 48.0F));
  for (std::size_t i = 0; i <= steps; ++i) {
    const float angle = from + sweep * static_cast<float>(i) / static_cast<float>(steps);
    points[i] = {camera.project(centre + heading(angle) * radius), width, color};
  }
  canvas.ribbon({points.data(), steps + 1});
}

// The warning fills towards its edge, and reaches it as the blow lands.
void draw_telegraph(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Camera& camera = frame.camera;
  const Telegraph& telegraph = *figure.telegraph;
  const bool skill = telegraph.move != MoveStyle::attack;
  const RoleColor unanswered = skill ? color_of(telegraph.move) : kHarm;
  const Color color = frame.resolve(telegraph.answer ? color_of(*telegraph.answer) : unanswered);
  if (telegraph.area) {
    draw_area_warning(canvas, frame, *telegraph.area, telegraph.progress, color);
    return;
  }
  if (telegraph.move == MoveStyle::spin) {
    floor_arc(canvas, camera, figure.place, telegraph.reach, 2.5F * frame.unit, color);
    floor_arc(canvas, camera, figure.place, telegraph.reach * telegraph.progress, 6 * frame.unit,
              color.faded(0.5F));
    return;
  }
  const vec2 along = direction_of(telegraph.target - figure.place);
  const float length =
      std::min(telegraph.reach, glm::distance(figure.place, telegraph.target) + 0.4F);
  const vec2 side =
      perpendicular(along) * (telegraph.ranged ? 0.07F : 0.42F) * (figure.boss ? 1.8F : 1.0F);
  const auto wedge = [&](float share, float opacity) {
    const vec2 end = figure.place + along * length * share;
    const std::array corners{camera.project(figure.place + side * 0.3F), camera.project(end + side),
                             camera.project(end + along * 0.2F), camera.project(end - side),
                             camera.project(figure.place - side * 0.3F)};
    canvas.polygon(corners, color.faded(opacity));
  };
  wedge(1, skill ? 0.32F : 0.22F);
  wedge(telegraph.progress, skill ? 0.6F : 0.45F);
}

void draw_charge(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Placement to_screen = figure_placement(frame.camera, figure);
  const float pixel = glm::length(to_screen.y_axis);
  const Color color = frame.resolve(color_of(*figure.held_skill));
  const vec2 focus = weapon_point(frame, figure);
  canvas.glow(focus, vec2(10 + 20 * figure.charge) * pixel, color.as_light(0.55F));
  if (figure.charge >= 1) {
    draw_glint(canvas, focus, (13 + 2 * std::sin(frame.time * 6)) * pixel, frame.time * 40, kWhite);
    return;
  }
  for (int i = 0; i < 8; ++i) {
    const float life = glm::fract(frame.time * 1.8F + scatter(i, 1));
    const vec2 ray = heading(45.0F * static_cast<float>(i) + 30 * scatter(i, 2)) * pixel;
    const float distance = 46 * (1 - ease_in(life));
    canvas.sliver(focus + ray * (distance + 12), focus + ray * distance, 2.4F * pixel,
                  color.faded(life));
  }
}

// For a sign that is drawn for a biped's height.
Placement fitted_to_body(const SceneFrame& frame, const FigureView& figure) {
  const Look& look = *figure.costume.look;
  const float fit = look.rig != nullptr ? height_of(look) / look.build.size / 1.6F : 1;
  return figure_placement(frame.camera, figure) * Placement{{}, {std::max(fit, 0.9F), 0}, {0, fit}};
}

// A buckler of light, which is bright for about as long as it can stop a blow.
void draw_raised_guard(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                       const FigureView& figure) {
  const Placement to_screen = fitted_to_body(frame, figure);
  const float left = ramp(figure.reflex_progress, 0.75F, 0.45F);
  const Color color = frame.resolve(color_of(Reflex::guard)).faded(left);
  const vec2 centre = to_screen({52, 104});
  const vec2 radii = vec2(20, 48) * glm::length(to_screen.y_axis);
  canvas.glow(centre, radii * 1.5F, color.as_light(0.7F));
  canvas.arc(centre, radii, 4 * frame.unit, color);
  canvas.arc(centre, radii * 0.5F, 2.5F * frame.unit, kWhite.faded(left));
}

void draw_stance(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Placement to_screen = fitted_to_body(frame, figure);
  const float pixel = glm::length(to_screen.y_axis);
  const Color color = frame.resolve(color_of(*figure.stance));
  if (*figure.stance == MoveStyle::riposte) {
    for (const float start : {0.0F, 120.0F, 240.0F}) {
      canvas.arc(to_screen({0, 80}), vec2(78 * pixel), 2.4F * pixel, color.faded(0.8F),
                 start - frame.time * 140, 70);
    }
    return;
  }
  std::array<gfx::RibbonPoint, 15> wall;
  for (std::size_t i = 0; i < wall.size(); ++i) {
    const float t = static_cast<float>(i) / (wall.size() - 1);
    wall[i] = {to_screen(vec2(4, 84) + heading(140 * t - 70) * vec2(62, 92)),
               5 * pixel * std::sin(kPi * t), color.faded(0.85F)};
  }
  canvas.ribbon(wall);
  for (gfx::RibbonPoint& point : wall) point = {point.at, point.width * 3, color.as_light(0.35F)};
  canvas.ribbon(wall, 12 * pixel);
}

void draw_whirl(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Swing& swing = figure.animation.swing;
  const float metre = frame.camera.pixels_per_metre(figure.place);
  const Color color =
      frame.resolve(figure.trail_color == kWhite ? color_of(MoveStyle::spin) : figure.trail_color);
  for (const float layer : {0.0F, 1.0F}) {
    std::array<gfx::RibbonPoint, 32> blade;
    for (std::size_t i = 0; i < blade.size(); ++i) {
      const float t = static_cast<float>(i) / (blade.size() - 1);
      const vec2 around = heading(figure.animation.spin + 180 * layer - 290 * (1 - t));
      const vec2 place = figure.place + around * (1.75F - 0.4F * layer) * vec2(figure.ahead(), 1);
      blade[i] = {frame.camera.project(place, 0.95F - 0.12F * layer),
                  0.17F * metre * std::sin(kPi * t * t * t),
                  color.towards(kWhite, 0.6F * t).faded(0.85F * t * swing.opacity)};
    }
    canvas.ribbon(blade, 2);
  }
}

// A broken ring, for exactly as long as no blow can hit.
void draw_invulnerability(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                          const FigureView& figure) {
  const float radius = 0.45F * height_of(*figure.costume.look);
  const vec2 centre = frame.camera.project(figure.place, figure.lift + 0.8F * radius);
  const vec2 radii(radius * frame.camera.pixels_per_metre(figure.place));
  const Color color = frame.resolve(color_of(MoveStyle::step));
  canvas.glow(centre, radii * 1.2F, color.as_light(0.3F));
  for (const float start : {0.0F, 60.0F, 120.0F, 180.0F, 240.0F, 300.0F}) {
    canvas.arc(centre, radii, 3 * frame.unit, color, start + frame.time * 240, 40);
  }
}

// A crescent that leads with its edge, and two fainter ones behind it.
void draw_conjured(gfx::SpriteBatch& canvas, const SceneFrame& frame, const MissileView& missile) {
  const Camera& camera = frame.camera;
  const vec2 course = direction_of(missile.velocity);
  const float metre = camera.pixels_per_metre(missile.place);
  const Color color = frame.resolve(missile.element.value_or(color_of(MoveStyle::shot)));
  if (missile.element) {
    const vec2 head = camera.project(missile.place, missile.height);
    const vec2 tail = missile.place - course * std::min(missile.flown, 2.6F);
    canvas.sliver(camera.project(tail, missile.height), head, 0.4F * metre, color.faded(0.7F));
    canvas.glow(head, vec2(0.7F * metre), color.as_light(0.8F));
    canvas.disc(head, 0.23F * metre, kInk);
    canvas.disc(head, 0.2F * metre, color);
    canvas.disc(head, 0.1F * metre, kWhite);
    return;
  }
  canvas.glow(camera.project(missile.place, missile.height), vec2(0.5F * metre),
              color.as_light(0.6F));
  for (const float lag : {0.7F, 0.35F, 0.0F}) {
    if (lag > missile.flown) continue;
    std::array<gfx::RibbonPoint, 11> blade;
    for (std::size_t i = 0; i < blade.size(); ++i) {
      const float t = static_cast<float>(i) / (blade.size() - 1);
      const vec2 bend = heading(150 * t - 75) * 0.42F * (1 - 0.5F * lag);
      blade[i] = {
          camera.project(missile.place + course * (bend.x - 0.3F - lag), missile.height + bend.y),
          0.15F * metre * std::sin(kPi * t),
          color.towards(kWhite, 0.5F * std::sin(kPi * t)).faded(1 - lag)};
    }
    canvas.ribbon(blade, 1.5F);
  }
}

void draw_stars(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const vec2 crown = crown_point(frame, figure);
  const float pixel = frame.camera.pixels_per_metre(figure.place) / 100;
  for (const float start : {0.0F, 120.0F, 240.0F}) {
    const vec2 around = heading(start + frame.time * 320);
    draw_glint(canvas, crown + around * vec2(22, 6) * pixel, (7 + 2 * around.y) * pixel, start,
               rgb(0xFFF0A8));
  }
}

}  // namespace

void draw_floor_signs(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  if (!figure.alive) return;
  const Camera& camera = frame.camera;
  const float unit = frame.unit;
  const float ring = figure.radius + 0.14F;
  const vec2 centre = camera.project(figure.place);
  const Color team = figure.costume.team.towards(kWhite, 0.25F);
  canvas.arc(centre, camera.floor_radii(figure.place, ring),
             (figure.is_player ? 2.6F : 1.6F) * unit, team.faded(figure.is_player ? 0.8F : 0.5F));
  if (figure.in_focus) {
    for (const float start : {0.0F, 90.0F, 180.0F, 270.0F}) {
      floor_arc(canvas, camera, figure.place, ring + 0.1F, 3 * unit, kWhite.faded(0.75F),
                start + frame.time * 30, 42);
    }
  }
  if (figure.held_skill && figure.charge > 0) {
    canvas.arc(centre, camera.floor_radii(figure.place, ring), 4.5F * unit,
               frame.resolve(color_of(*figure.held_skill)), 90, 360 * figure.charge);
  }
  if (figure.telegraph) draw_telegraph(canvas, frame, figure);
  if (!frame.debug_reach) return;
  floor_arc(canvas, camera, figure.place, figure.radius, 1.5F * unit, kWhite);
  floor_arc(canvas, camera, figure.place, figure.reach, 1.5F * unit, team);
  canvas.line(centre, camera.project(figure.place + figure.facing * figure.reach), 1.5F * unit,
              team);
}

void draw_air_signs(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  if (!figure.alive) return;
  if (figure.held_skill) draw_charge(canvas, frame, figure);
  if (figure.stance) draw_stance(canvas, frame, figure);
  if (figure.reflex == Reflex::guard) draw_raised_guard(canvas, frame, figure);
  if (figure.invulnerable) draw_invulnerability(canvas, frame, figure);
  if (figure.animation.dazed) draw_stars(canvas, frame, figure);
  if (figure.animation.spin > 0 && figure.animation.swing.opacity > 0) {
    draw_whirl(canvas, frame, figure);
  }
}

void draw_missile(gfx::SpriteBatch& canvas, const SceneFrame& frame, const MissileView& missile) {
  const Camera& camera = frame.camera;
  const vec2 course = direction_of(missile.velocity);
  const auto behind = [&](float metres) {
    return camera.project(missile.place - course * std::min(metres, missile.flown), missile.height);
  };
  const float pixel = camera.pixels_per_metre(missile.place) / 100 * (missile.heavy ? 1.6F : 1.0F);
  canvas.glow(camera.project(missile.place), vec2(34, 6) * pixel, kInk.faded(0.35F));
  if (missile.conjured && missile.grip != Grip::bow && missile.grip != Grip::crossbow) {
    draw_conjured(canvas, frame, missile);
    return;
  }
  const MoveStyle style = missile.conjured ? MoveStyle::shot : MoveStyle::strike;
  const Color wake = frame.resolve(missile.heavy ? color_of(style) : kWhite);
  if (missile.grip == Grip::wand) {
    const Color magic = missile.heavy ? wake : frame.resolve(color_of(MoveStyle::riposte));
    canvas.sliver(behind(1.6F), behind(0), 13 * pixel, magic.faded(0.8F));
    canvas.glow(behind(0), vec2(30 * pixel), magic.as_light(0.9F));
    canvas.disc(behind(0), 7 * pixel, kWhite);
    return;
  }
  const float length = missile.grip == Grip::crossbow ? 0.45F : 0.75F;
  canvas.sliver(behind(2.4F), behind(0), 6 * pixel, wake.faded(0.35F));
  canvas.line(behind(length), behind(0.05F), 4.4F * pixel, kInk);
  canvas.line(behind(length), behind(0.05F), 2.2F * pixel, kBone);
  canvas.sliver(behind(length - 0.2F), behind(length + 0.03F), 9 * pixel, kWhite);
  canvas.sliver(behind(-0.06F), behind(0.14F), 8 * pixel, kSteel);
}

}  // namespace plusone::view
