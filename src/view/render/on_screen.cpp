#include "view/render/on_screen.hpp"

#include "view/pose/skeleton.hpp"
#include "view/render/creature_skeleton.hpp"

namespace plusone::view {
namespace {

// A creature pounces, so that its jaws meet the target.
float pounce(const Rig& rig, const FigureView& figure) {
  const Strike* strike = figure.animation.swing.strike;
  if (strike == nullptr || figure.strike_distance <= 0) return 0;
  constexpr float kTargetGirth = 0.15F;
  const float jaws = CreatureSkeleton(rig, figure, strike->contact, 0).snout().x *
                     figure.costume.look->build.size / 100;
  return std::clamp(figure.strike_distance - kTargetGirth - jaws, -0.6F, 1.3F) *
         figure.animation.step_in;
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
  return glm::mix(resting, meeting, figure.animation.step_in);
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
    return to_screen(CreatureSkeleton(*rig, figure, pose, frame.time).snout());
  }
  const WeaponLook& weapon = *figure.costume.weapon;
  const float along = weapon.grip == Grip::bow ? 0 : share * weapon.length;
  return to_screen(solve_skeleton(pose, figure.costume).weapon({0, along}));
}

vec2 crown_point(const SceneFrame& frame, const FigureView& figure) {
  const Pose& pose = figure.animation.pose;
  const Rig* rig = rig_of(*figure.costume.look);
  return figure_placement(frame.camera, figure)(
      rig != nullptr ? CreatureSkeleton(*rig, figure, pose, frame.time).crown()
                     : solve_skeleton(pose, figure.costume).head({0, 34}));
}

}  // namespace plusone::view
