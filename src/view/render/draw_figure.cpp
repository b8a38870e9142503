#include "view/render/draw_figure.hpp"

#include "view/pose/skeleton.hpp"
#include "view/render/creature_skeleton.hpp"
#include "view/render/draw_states.hpp"
#include "view/render/draw_swing.hpp"
#include "view/render/on_screen.hpp"

namespace plusone::view {
namespace {

// A cape streams behind its wearer, and gathers where it would pass through the floor.
Placement hang_cape(const Placement& back, const Pose& pose, float billow) {
  constexpr float kCapeLength = 95;
  const float sway = 0.6F * billow + 0.3F * std::max(pose.lean, 0.0F);
  Placement cape = back * Placement{{}, heading(-sway), heading(90 - sway)};
  cape.y_axis.y = std::min(cape.y_axis.y, cape.origin.y / kCapeLength);
  return cape;
}

// Lays one pose's parts on the canvas, from the farthest to the nearest.
struct FigureBrush {
  gfx::SpriteBatch& canvas;
  const gfx::SpriteSheet& sheet;
  const Costume& costume;
  Placement to_screen;
  Color tint;
  Color wash;

  void part(Part which, const Placement& placement, float brightness = 1) const {
    canvas.sprite(sheet.sprites[static_cast<std::size_t>(which)], to_screen * placement,
                  tint.shaded(brightness), wash);
  }

  void leg(const Limb& limb, float brightness) const {
    part(Part::foot, limb.end, brightness);
    part(Part::shin, limb.lower, brightness);
    part(Part::thigh, limb.upper, brightness);
  }

  void arm(const Limb& limb, float brightness) const {
    part(Part::forearm, limb.lower, brightness);
    part(Part::upper_arm, limb.upper, brightness);
    part(Part::hand, limb.end, brightness);
  }

  void bowstring(const Skeleton& bones, float pull) const {
    const Placement bow = to_screen * bones.weapon;
    const float width = glm::length(to_screen.y_axis);
    const vec2 nock = glm::mix(bow({0, -11}), to_screen(bones.near_arm.end.origin), ease_in(pull));
    for (const float side : {-1.0F, 1.0F}) {
      canvas.line(bow({side * costume.weapon->length, -10}), nock, 0.8F * width,
                  kBone.faded(tint.a));
    }
    if (pull < 0.3F) return;
    const vec2 head = nock + direction_of(bow.origin - nock) * 80.0F * width;
    canvas.line(nock, head, 1.6F * width, kBone.faded(tint.a));
    canvas.sliver(head, glm::mix(nock, head, 0.86F), 4 * width, kSteel.faded(tint.a));
  }

  void head(const Skeleton& bones, Expression expression) const {
    part(Part::head, bones.head);
    if (wash.a < 1) part(face_part(expression), bones.head);
    part(Part::headgear, bones.head);
  }

  void weapon_arm(const Skeleton& bones) const {
    const Grip grip = costume.weapon->grip;
    if (grip != Grip::fists) part(Part::weapon, bones.weapon);
    if (takes_both_hands(grip)) part(Part::hand, bones.far_arm.end, 0.9F);
    arm(bones.near_arm, 1);
    if (grip == Grip::fists) part(Part::weapon, bones.weapon);
  }

  void creature(const Rig& rig, const CreatureSkeleton& bones, Expression expression) const {
    for (const Piece& piece : rig.pieces) {
      const bool eye = piece.joint == Joint::eye;
      canvas.sprite(sheet.sprites[eye ? static_cast<std::size_t>(expression) : piece.part],
                    to_screen * bones.place(piece), tint.shaded(piece.brightness), wash);
    }
  }

  void whole(const FigureView& figure, const Pose& pose, float time, float billow = 0) const {
    if (const Rig* rig = rig_of(*costume.look)) {
      creature(*rig, CreatureSkeleton(*rig, figure, pose, time), figure.animation.expression);
    } else {
      body(pose, figure.animation.expression, billow);
    }
  }

  void body(const Pose& pose, Expression expression, float billow) const {
    constexpr float kFarSide = 0.76F;
    const Skeleton bones = solve_skeleton(pose, costume);
    const Placement back = bones.torso * Placement{{-2, 46}};
    part(Part::back_item,
         costume.look->back_item == BackItem::cape ? hang_cape(back, pose, billow) : back, 0.9F);
    if (!costume.holds_shield()) part(Part::shield, back * Placement{{-14, -14}}, kFarSide);
    arm(bones.far_arm, kFarSide);
    leg(bones.far_leg, kFarSide + 0.08F);
    leg(bones.near_leg, 1);
    part(Part::torso, bones.torso);
    part(Part::skirt, bones.skirt);
    // A raised arm passes behind the head, so that the face stays in view.
    const bool raised = pose.hand.y > 12 && pose.hand.x < 32;
    if (!raised) head(bones, expression);
    if (costume.holds_shield()) {
      const vec2 up = direction_of(bones.torso.y_axis + vec2(0, 0.6F));
      // The shield stays in front of the chest when its arm swings back.
      const vec2 hand = bones.far_arm.end.origin;
      part(Part::shield,
           {{std::max(hand.x, bones.torso({6, 25}).x), hand.y}, -perpendicular(up), up});
    }
    weapon_arm(bones);
    if (raised) head(bones, expression);
    const bool strung = costume.weapon->grip == Grip::bow && costume.look->race != Race::straw;
    if (strung && wash.a < 1) bowstring(bones, pose.pull);
  }
};

// About the middle of the tucked body.
Placement tumbled(float degrees) {
  constexpr vec2 kPivot{8, 44};
  if (degrees == 0) return {};
  return Placement{kPivot, heading(-degrees), heading(90 - degrees)} * Placement{-kPivot};
}

void draw_scarf(gfx::SpriteBatch& canvas, const Placement& to_screen, const FigureView& figure,
                float time, float wind) {
  const vec2 neck = solve_skeleton(figure.animation.pose, figure.costume).neck;
  const float pixel = glm::length(to_screen.y_axis);
  std::array<gfx::RibbonPoint, 9> cloth;
  vec2 at = neck + vec2(-6, -4);
  for (std::size_t i = 0; i < cloth.size(); ++i) {
    const float t = static_cast<float>(i) / (cloth.size() - 1);
    const float ripple = std::sin(time * 7 - t * 6);
    cloth[i] = {to_screen(at), (7 + 3 * t - 9 * std::pow(t, 6.0F)) * pixel,
                figure.costume.team.shaded(0.78F + 0.14F * ripple)};
    at += heading(222 - 38 * wind + ripple * (10 + 16 * t)) * 7.5F;
    at.y = std::max(at.y, 3.0F);
  }
  std::array<gfx::RibbonPoint, 9> ink = cloth;
  for (gfx::RibbonPoint& point : ink) point = {point.at, point.width + 1.9F * pixel, kInk};
  canvas.ribbon(ink);
  canvas.ribbon(cloth);
}

}  // namespace

const gfx::Sprite& weapon_sprite(const gfx::SpriteSheet& weapon_sheet, const WeaponLook& weapon) {
  return weapon_sheet.sprites[static_cast<std::size_t>(&weapon - all_weapon_looks().data())];
}

void draw_spare_weapon(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                       const gfx::SpriteSheet& weapon_sheet) {
  if (figure.spare == nullptr || figure.costume.look->rig != nullptr) return;
  const gfx::Sprite& sprite = weapon_sprite(weapon_sheet, *figure.spare);
  const Grip grip = figure.spare->grip;
  // Blades hang point down, with the hilt at the shoulder. A bow is painted lying across.
  const float degrees = grip == Grip::bow ? 108 : (grip <= Grip::short_blade ? 200 : 20);
  const Placement slung{{-23, 30}, heading(degrees) * 0.85F, heading(degrees + 90) * 0.85F};
  canvas.sprite(sprite,
                figure_placement(frame.camera, figure) *
                    solve_skeleton(figure.animation.pose, figure.costume).torso * slung *
                    Placement{-sprite.bounds.centre()},
                frame.scenery->light.shaded(0.85F).faded(figure.opacity));
}

void draw_shadow(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  Placement to_screen = figure_placement(frame.camera, figure);
  to_screen.origin.y += figure.lift * frame.camera.pixels_per_metre(figure.place);
  if (const Rig* rig = rig_of(*figure.costume.look)) {
    const float back = rig->physique.back;
    canvas.glow(to_screen({22 - back / 2, 0}),
                vec2(0.6F * back + 48, 15 + 0.09F * back) * glm::length(to_screen.y_axis),
                kInk.faded(0.65F * figure.opacity));
    return;
  }
  const Skeleton bones = solve_skeleton(figure.animation.pose, figure.costume);
  const float pixel = glm::length(to_screen.y_axis);
  const float left = std::min(bones.neck.x - 10, bones.near_leg.end.origin.x);
  const float right = std::max(bones.neck.x, bones.far_leg.end.origin.x);
  canvas.glow(to_screen({(left + right) / 2, 0}), vec2((right - left) / 2 + 52, 19) * pixel,
              kInk.faded(0.5F * figure.opacity));
  for (const Limb* leg : {&bones.near_leg, &bones.far_leg}) {
    const vec2 ankle = leg->end.origin;
    canvas.glow(to_screen({ankle.x + 5, 0}), vec2(24, 6) * pixel,
                kInk.faded(0.55F * figure.opacity * ramp(ankle.y, 30, 7)));
  }
}

void draw_cast_shadow(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                      const gfx::SpriteSheet& sheet) {
  Placement flattened = figure_placement(frame.camera, figure);
  // A giant's would cost as much as the giant, so it is kept for the one whose shadow is a sign.
  const bool aloft = figure.quirk.look == QuirkLook::flight && figure.lift > 0;
  if (figure.boss && !aloft) return;
  flattened.origin.y += figure.lift * frame.camera.pixels_per_metre(figure.place);
  flattened.y_axis =
      (aloft ? vec2(-0.1F, 0.2F) : frame.scenery->shadow) * glm::length(flattened.y_axis);
  const FigureBrush shadow{canvas,
                           sheet,
                           figure.costume,
                           flattened,
                           kWhite.faded((aloft ? 0.42F : 0.17F) * figure.opacity),
                           kInk};
  shadow.whole(figure, figure.animation.pose, frame.time);
}

void draw_afterimage(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                     const gfx::SpriteSheet& sheet) {
  const Animation& animation = figure.animation;
  if (animation.afterimage <= 0 || figure.boss) return;
  const Strike* strike = animation.swing.strike;
  const FigureBrush ghost{
      canvas,
      sheet,
      figure.costume,
      figure_placement(frame.camera, figure),
      kWhite.as_light(0.3F * animation.afterimage),
      strike != nullptr ? frame.resolve(figure.trail_color) : kWhite.shaded(0.6F)};
  ghost.whole(figure, strike != nullptr ? strike->windup : guard_pose(figure.costume.weapon->grip),
              frame.time);
}

void draw_body(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
               const gfx::SpriteSheet& sheet, const Placement& upright) {
  const Animation& animation = figure.animation;
  const Placement to_screen = upright * tumbled(animation.tumble);
  const float wind = std::min(1.0F, glm::length(figure.velocity) / 3 + animation.step_in);
  if (figure.costume.look->scarf && figure.opacity >= 1) {
    draw_scarf(canvas, to_screen, figure, figure.alive ? frame.time : 0, wind);
  }
  // Figures dim towards the back wall, and in death.
  const float depth = ramp(figure.place.y, 0, frame.camera.stage.wall_depth());
  const Color light = frame.scenery->light.shaded((figure.alive ? 1 : 0.62F) * (1 - 0.2F * depth));
  const Color wash =
      figure.invulnerable
          ? frame.resolve(color_of(MoveStyle::step)).faded(0.5F)
          : state_wash(frame, figure).towards(kWhite.faded(0.42F), animation.whitening);
  const FigureBrush brush{canvas, sheet, figure.costume, to_screen, light.faded(figure.opacity),
                          wash};
  brush.whole(figure, animation.pose, frame.time,
              figure.alive ? 26 * wind + 4 * std::sin(frame.time * 3) : 0);
}

void draw_figure(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                 const gfx::SpriteSheet& sheet) {
  draw_body(canvas, frame, figure, sheet, figure_placement(frame.camera, figure));
  draw_swing(canvas, frame, figure);
}

}  // namespace plusone::view
