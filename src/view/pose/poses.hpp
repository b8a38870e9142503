// The key poses. animator.hpp moves between them.
#pragma once

#include "sim/rules/skill_spec.hpp"
#include "view/art/looks.hpp"
#include "view/pose/pose.hpp"

namespace plusone::view {

// Standing ready.
Pose guard_pose(Grip grip);

// `chain` counts an attack's earlier hits. For a stance, the contact is the stance itself.
const Strike& strike_for(Grip grip, MoveStyle style, int chain = 0, bool finisher = false);

enum class Posture : std::uint8_t {
  charging,
  exhausted,
  flinching,
  dazed,
  dodging,
  blocking,
  parrying,
  flying,
  lying,
  sitting,
  kneeling,
  dead,
  cheering,
  rolling,
  bursting,
  slumped
};

Pose posture_pose(Grip grip, Posture posture);

}  // namespace plusone::view
