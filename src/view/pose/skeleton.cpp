#include "view/pose/skeleton.hpp"

#include "view/art/rig.hpp"

#include "view/art/parts.hpp"

namespace plusone::view {
namespace {

// The lengths that the parts are painted at.
constexpr vec2 kArmBones{28, 27};
constexpr vec2 kLegBones{41, 39};
constexpr float kAnkleHeight = 7;
constexpr float kShoulderHeight = 43;
constexpr float kNeckHeight = 53;
constexpr float kHeadScale = 1.1F;
constexpr float kDummyNeckHeight = 135;

// A part whose y axis lies along `up`.
Placement upright(vec2 origin, vec2 up, vec2 scale) {
  return {origin, -perpendicular(direction_of(up)) * scale.x, up * scale.y};
}

// Two bones from `root` towards `goal`. `bend` is 1 for a knee and -1 for an elbow.
Limb reach_for(vec2 root, vec2 goal, vec2 painted, vec2 scale, float bend) {
  const vec2 bones = painted * scale.y;
  const vec2 along = direction_of(goal - root);
  const float span = std::clamp(glm::distance(root, goal), 8.0F, bones.x + bones.y - 0.01F);
  const float forward = (span * span + bones.x * bones.x - bones.y * bones.y) / (2 * span);
  const float aside = std::sqrt(std::max(0.0F, bones.x * bones.x - forward * forward));
  const vec2 joint = root + along * forward + perpendicular(along) * aside * bend;
  const vec2 end = root + along * span;
  const vec2 back = direction_of(joint - end);
  return {upright(root, direction_of(root - joint), scale), upright(joint, back, scale),
          upright(end, back, vec2(scale.x))};
}

Limb solve_leg(vec2 hip, vec2 foot, const Build& build) {
  const float width = std::sqrt(build.girth);
  Limb leg =
      reach_for(hip, foot * build.legs + vec2(0, kAnkleHeight), kLegBones, {width, build.legs}, 1);
  // A foot that carries weight is flat; otherwise it follows the shin.
  const float loose = std::max(ramp(leg.end.origin.y, 8, 30), ramp(hip.y / build.legs, 40, 18));
  leg.end = upright(leg.end.origin,
                    direction_of(glm::mix(vec2(0, 1), direction_of(leg.lower.y_axis), loose)),
                    {width, 1});
  return leg;
}

// Raises a weapon that would go through the floor. `clearance` is in weapon lengths.
vec2 above_floor(vec2 aim, float clearance) {
  const float lowest = -std::max(clearance - 0.08F, 0.0F);
  if (aim.y >= lowest) return aim;
  // One that points straight down is swinging past the body, so it is only foreshortened.
  return {aim.x * (1 + 0.5F * (lowest - aim.y)), lowest};
}

void solve_arms(Skeleton& bones, const Pose& pose, const Costume& costume) {
  const Build& build = costume.look->build;
  const Grip grip = costume.weapon->grip;
  const vec2 scale{std::pow(build.girth, 0.8F), build.arms};
  const vec2 chest = bones.torso({0, kShoulderHeight});
  // The shoulders turn after the weapon hand.
  const float twist = ramp(pose.hand.x, 12, 56);

  bones.near_arm = reach_for(bones.torso({-10 + 14 * twist, kShoulderHeight}),
                             chest + pose.hand * build.arms, kArmBones, scale, -1);
  const vec2 hand = bones.near_arm.end.origin;
  const vec2 aim = above_floor(heading(pose.aim), hand.y / costume.weapon->length);

  vec2 off_hand = chest + pose.off_hand * build.arms;
  if (grip == Grip::two_hands) off_hand = hand - aim * 12.0F;
  if (grip == Grip::pole) off_hand = hand + aim * 34.0F;
  if (grip == Grip::crossbow) off_hand = hand + aim * 26.0F;
  const float turned = grip == Grip::two_hands ? 0 : twist;
  bones.far_arm =
      reach_for(bones.torso({10 - 12 * turned, kShoulderHeight}), off_hand, kArmBones, scale, -1);

  bones.weapon = upright(grip == Grip::bow ? bones.far_arm.end.origin : hand, aim, {1, 1});
  if (grip == Grip::fists) bones.weapon = bones.near_arm.end * Placement{{}, {1, 0}, {0, -1}};
}

// The dummy is rigid: it tips about its foot, and only its head lolls and its weapon swings.
Skeleton solve_post(const Pose& pose, Grip grip) {
  constexpr vec2 kCrossbarEnd{36, 111};
  // Any further, and the wind-up would be hidden behind the head.
  constexpr float kFurthestBack = 95;
  const float fallen = ramp(pose.lean, -30, -86);
  const float tilt = pose.lean * glm::mix(0.5F, 1.0F, fallen);
  Skeleton bones;
  bones.torso =
      upright({fallen * 70, fallen * std::max(18.0F, pose.hip.y - 20)}, heading(90 - tilt), {1, 1});
  bones.neck = bones.torso({0, kDummyNeckHeight});
  bones.head = upright(bones.neck, heading(90 - tilt - pose.nod), vec2(kHeadScale));
  bones.near_leg.end.origin = bones.far_leg.end.origin = bones.torso({0, kAnkleHeight});
  if (can_be_tied_on(grip))
    bones.weapon =
        upright(bones.torso(kCrossbarEnd), heading(std::min(pose.aim, kFurthestBack)), {1, 1});
  return bones;
}

}  // namespace

Skeleton solve_skeleton(const Pose& pose, const Costume& costume) {
  if (costume.look->race == Race::straw) return solve_post(pose, costume.weapon->grip);
  const Build& build = costume.look->build;
  const vec2 hip = pose.hip * build.legs;
  const float hunch = build.hunch * ramp(pose.lean, -70, -20);
  const vec2 spine = heading(90 - pose.lean - hunch);

  Skeleton bones;
  bones.torso = upright(hip, spine, {build.girth, 1});
  bones.neck = bones.torso({hunch * 0.3F, kNeckHeight - hunch * 0.4F});
  // The head stays nearly level, until the body falls.
  const float carried = pose.lean * glm::mix(0.35F, 1.0F, ramp(pose.lean, -20, -70));
  bones.head = upright(bones.neck, heading(90 - carried - pose.nod), vec2(kHeadScale * build.head));
  bones.far_leg = solve_leg(bones.torso({4, 0}), pose.front_foot, build);
  bones.near_leg = solve_leg(bones.torso({-4, 0}), pose.rear_foot, build);
  const vec2 thighs = bones.far_leg.upper.y_axis + bones.near_leg.upper.y_axis;
  bones.skirt = upright(hip, direction_of(spine * 1.5F + thighs * 0.5F), {build.girth, build.legs});
  solve_arms(bones, pose, costume);
  return bones;
}

vec2 striking_point(const Skeleton& skeleton, const Costume& costume, bool off_hand_leads) {
  const float length = costume.weapon->length;
  return off_hand_leads ? skeleton.far_arm.end({0, -length}) : skeleton.weapon({0, length});
}

float back_of(const Look& look) {
  const Rig* rig = rig_of(look);
  return (rig != nullptr ? rig->physique.back : 30 * look.build.girth) * look.build.size / 100;
}

float height_of(const Look& look) {
  const Build& build = look.build;
  if (const Rig* rig = rig_of(look)) return rig->physique.height * build.size / 100;
  return (81 * build.legs + kNeckHeight - build.hunch * 0.6F + 42 * build.head) * build.size / 100;
}

}  // namespace plusone::view
