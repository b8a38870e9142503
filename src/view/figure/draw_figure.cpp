#include "view/figure/draw_figure.hpp"

#include "view/creature/anatomy.hpp"
#include "view/figure/skeleton.hpp"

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
struct Puppet {
  Canvas& canvas;
  const SpriteSheet& sheet;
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

  void creature(const Rig& rig, const Anatomy& anatomy, Expression expression) const {
    for (const Piece& piece : rig.pieces) {
      const bool eye = piece.joint == Joint::eye;
      canvas.sprite(sheet.sprites[eye ? static_cast<std::size_t>(expression) : piece.part],
                    to_screen * anatomy.place(piece), tint.shaded(piece.brightness), wash);
    }
  }

  void whole(const FigureView& figure, const Pose& pose, float time, float billow = 0) const {
    if (const Rig* rig = rig_of(*costume.look)) {
      creature(*rig, Anatomy(*rig, figure, pose, time), figure.animation.expression);
    } else {
      body(pose, figure.animation.expression, billow);
    }
  }

  void body(const Pose& pose, Expression expression, float billow) const {
    constexpr float kFarSide = 0.76F;
    const Skeleton bones = solve_skeleton(pose, costume);
    const Placement back = bones.torso * Placement{{-2, 46}};
    part(Part::burden, costume.look->burden == Burden::cape ? hang_cape(back, pose, billow) : back,
         0.9F);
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
    const bool strung = costume.weapon->grip == Grip::bow && costume.look->kin != Kin::straw;
    if (strung && wash.a < 1) bowstring(bones, pose.pull);
  }
};

void draw_scarf(Canvas& canvas, const Placement& to_screen, const FigureView& figure, float time,
                float wind) {
  const vec2 neck = solve_skeleton(figure.animation.pose, figure.costume).neck;
  const float pixel = glm::length(to_screen.y_axis);
  std::array<RibbonPoint, 9> cloth;
  vec2 at = neck + vec2(-6, -4);
  for (std::size_t i = 0; i < cloth.size(); ++i) {
    const float t = static_cast<float>(i) / (cloth.size() - 1);
    const float ripple = std::sin(time * 7 - t * 6);
    cloth[i] = {to_screen(at), (7 + 3 * t - 9 * std::pow(t, 6.0F)) * pixel,
                figure.costume.team.shaded(0.78F + 0.14F * ripple)};
    at += heading(222 - 38 * wind + ripple * (10 + 16 * t)) * 7.5F;
    at.y = std::max(at.y, 3.0F);
  }
  std::array<RibbonPoint, 9> ink = cloth;
  for (RibbonPoint& point : ink) point = {point.at, point.width + 1.9F * pixel, kInk};
  canvas.ribbon(ink);
  canvas.ribbon(cloth);
}

// A crescent between the paths of the weapon's tip and of its middle, brightest at the blade.
void draw_trail(Canvas& canvas, const Placement& to_screen, const FigureView& figure) {
  const Swing& swing = figure.animation.swing;
  const Costume& costume = figure.costume;
  const Grip grip = costume.weapon->grip;
  if (swing.opacity <= 0 || swing.head <= swing.tail || grip == Grip::bow || grip == Grip::crossbow)
    return;
  if (!is_blow(figure.move) || figure.move == Move::windmill) return;

  const float pixel = glm::length(to_screen.y_axis);
  const Color color = figure.trail_color.faded(swing.opacity);
  std::array<RibbonPoint, 22> edge;
  vec2 last_inner{};
  Color last_fill;
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const float t = static_cast<float>(i) / (edge.size() - 1);
    const Skeleton bones =
        solve_skeleton(swing.strike->at(glm::mix(swing.tail, swing.head, t)), costume);
    const vec2 tip = striking_point(bones, costume, swing.strike->off_hand_leads);
    const vec2 hilt = swing.strike->off_hand_leads ? tip : bones.weapon.origin;
    const vec2 inner =
        to_screen(glm::mix(tip, hilt, (figure.mighty ? 0.95F : 0.7F) * std::sqrt(t)));
    const float width = (figure.mighty ? 9.0F : 4.0F) * (grip == Grip::fists ? 2.0F : 1.0F);
    edge[i] = {to_screen(tip), width * t * pixel,
               color.towards(kWhite.faded(swing.opacity), 0.5F * t).faded(std::sqrt(t))};
    Color fill = color.faded((figure.mighty ? 0.95F : 0.6F) * t);
    fill.a *= 0.6F;
    if (i > 0)
      canvas.graded_quad({edge[i - 1].at, edge[i].at, inner, last_inner},
                         {last_fill, fill, {}, {}});
    last_inner = inner;
    last_fill = fill;
  }
  canvas.ribbon(edge, 1.5F);
}

// Three raking streaks where a creature's blow lands.
void draw_rake(Canvas& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Swing& swing = figure.animation.swing;
  if (swing.opacity <= 0 || !is_blow(figure.move) || figure.move == Move::windmill) return;
  const float size = frame.camera.pixels_per_metre(figure.place) * (figure.mighty ? 0.8F : 0.5F);
  const vec2 jaws = weapon_point(frame, figure);
  const vec2 mirror{figure.facing.x < 0 ? -1 : 1, 1};
  const Color color = figure.trail_color.faded(0.85F * swing.opacity * ramp(swing.head, -0.7F, 0));
  for (const float radius : {0.75F, 1.0F, 1.25F}) {
    std::array<RibbonPoint, 9> streak;
    for (std::size_t i = 0; i < streak.size(); ++i) {
      const float t = static_cast<float>(i) / (streak.size() - 1);
      streak[i] = {jaws + (heading(110 * t - 80) * radius - vec2(0.8F, 0)) * mirror * size,
                   0.11F * size * std::sin(kPi * t * t), color};
    }
    canvas.ribbon(streak, 1.5F);
  }
}

// A creature pounces, so that its jaws meet the target.
float pounce(const Rig& rig, const FigureView& figure) {
  const Strike* strike = figure.animation.swing.strike;
  if (strike == nullptr || figure.strike_distance <= 0) return 0;
  constexpr float kTargetGirth = 0.15F;
  const float jaws =
      Anatomy(rig, figure, strike->contact, 0).snout().x * figure.costume.look->build.size / 100;
  return std::clamp(figure.strike_distance - kTargetGirth - jaws, -0.6F, 1.3F) *
         figure.animation.commitment;
}

// How far, in metres, the body is drawn ahead of its place. A bulky one stands back from its foe,
// and a striking one steps in or out so that its weapon meets the target.
float step_in(const FigureView& figure) {
  if (const Rig* rig = rig_of(*figure.costume.look)) return pounce(*rig, figure);
  const Build& build = figure.costume.look->build;
  const float resting = -0.22F * std::max(0.0F, build.size * build.girth - 1);
  const Strike* strike = figure.animation.swing.strike;
  if (strike == nullptr || figure.strike_distance <= 0) return resting;
  const Skeleton contact = solve_skeleton(strike->contact, figure.costume);
  const float tip =
      striking_point(contact, figure.costume, strike->off_hand_leads).x * build.size / 100;
  const float meeting = std::clamp(figure.strike_distance - tip, 1.5F * resting - 0.18F, 0.5F);
  return glm::mix(resting, meeting, figure.animation.commitment);
}

}  // namespace

Placement figure_placement(const Camera& camera, const FigureView& figure) {
  const vec2 place = figure.place + figure.facing * step_in(figure);
  const float pixel = camera.pixels_per_metre(place) * figure.costume.look->build.size / 100;
  // A figure is flat, so turning towards the eye only narrows and skews it a little.
  const float spun = heading(figure.animation.spin).x;
  const float across = std::copysign(0.86F + 0.14F * std::abs(figure.facing.x), figure.facing.x) *
                       std::copysign(0.5F + 0.5F * std::abs(spun), spun);
  return {camera.project(place, figure.lift),
          vec2(across, 0.2F * figure.facing.y) * pixel,
          {0, -pixel}};
}

vec2 weapon_point(const SceneFrame& frame, const FigureView& figure, float share) {
  const Placement to_screen = figure_placement(frame.camera, figure);
  const Pose& pose = figure.animation.pose;
  if (const Rig* rig = rig_of(*figure.costume.look)) {
    return to_screen(Anatomy(*rig, figure, pose, frame.time).snout());
  }
  const WeaponLook& weapon = *figure.costume.weapon;
  const float along = weapon.grip == Grip::bow ? 0 : share * weapon.length;
  return to_screen(solve_skeleton(pose, figure.costume).weapon({0, along}));
}

vec2 crown_point(const SceneFrame& frame, const FigureView& figure) {
  const Pose& pose = figure.animation.pose;
  const Rig* rig = rig_of(*figure.costume.look);
  return figure_placement(
      frame.camera, figure)(rig != nullptr ? Anatomy(*rig, figure, pose, frame.time).crown()
                                           : solve_skeleton(pose, figure.costume).head({0, 34}));
}

const Sprite& weapon_sprite(const SpriteSheet& armory, const WeaponLook& weapon) {
  return armory.sprites[static_cast<std::size_t>(&weapon - all_weapon_looks().data())];
}

void draw_spare_weapon(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                       const SpriteSheet& armory) {
  if (figure.spare == nullptr || figure.costume.look->rig != nullptr) return;
  const Sprite& sprite = weapon_sprite(armory, *figure.spare);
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

void draw_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure) {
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

void draw_cast_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                      const SpriteSheet& sheet) {
  Placement flattened = figure_placement(frame.camera, figure);
  // A giant's would cost as much as the giant, so it is kept for the one whose shadow is a sign.
  const bool aloft = figure.quirk.look == QuirkLook::flight && figure.lift > 0;
  if (figure.boss && !aloft) return;
  flattened.origin.y += figure.lift * frame.camera.pixels_per_metre(figure.place);
  flattened.y_axis =
      (aloft ? vec2(-0.1F, 0.2F) : frame.scenery->shadow) * glm::length(flattened.y_axis);
  const Puppet shadow{canvas,
                      sheet,
                      figure.costume,
                      flattened,
                      kWhite.faded((aloft ? 0.42F : 0.17F) * figure.opacity),
                      kInk};
  shadow.whole(figure, figure.animation.pose, frame.time);
}

void draw_afterimage(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                     const SpriteSheet& sheet) {
  const Animation& animation = figure.animation;
  if (animation.afterimage <= 0 || figure.boss) return;
  const Strike* strike = animation.swing.strike;
  const Puppet ghost{canvas,
                     sheet,
                     figure.costume,
                     figure_placement(frame.camera, figure),
                     kWhite.as_light(0.3F * animation.afterimage),
                     strike != nullptr ? figure.trail_color : kWhite.shaded(0.6F)};
  ghost.whole(figure, strike != nullptr ? strike->windup : guard_pose(figure.costume.weapon->grip),
              frame.time);
}

void draw_figure(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                 const SpriteSheet& sheet) {
  const Animation& animation = figure.animation;
  const Placement to_screen = figure_placement(frame.camera, figure);
  const float wind = std::min(1.0F, glm::length(figure.velocity) / 3 + animation.commitment);
  if (figure.costume.look->scarf && figure.opacity >= 1) {
    draw_scarf(canvas, to_screen, figure, figure.alive ? frame.time : 0, wind);
  }
  // Figures dim towards the back wall, and in death.
  const float depth = ramp(figure.place.y, 0, frame.camera.stage.wall_depth());
  const Color light = frame.scenery->light.shaded((figure.alive ? 1 : 0.62F) * (1 - 0.2F * depth));
  const Puppet puppet{canvas,
                      sheet,
                      figure.costume,
                      to_screen,
                      light.faded(figure.opacity),
                      kWhite.faded(0.42F * animation.whitening)};
  puppet.whole(figure, animation.pose, frame.time,
               figure.alive ? 26 * wind + 4 * std::sin(frame.time * 3) : 0);
  if (figure.costume.weapon->grip == Grip::natural) {
    draw_rake(canvas, frame, figure);
  } else {
    draw_trail(canvas, to_screen, figure);
  }
}

}  // namespace plusone::view
