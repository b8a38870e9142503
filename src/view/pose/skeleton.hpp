#pragma once

#include "view/art/looks.hpp"
#include "view/pose/pose.hpp"

namespace plusone::view {

struct Limb {
  Placement upper;
  Placement lower;
  Placement end;  // the hand or foot
};

// Where each part goes, in centimetres from the floor below the figure, before Build::size.
struct Skeleton {
  Placement torso;
  Placement skirt;
  Placement head;
  Placement weapon;
  Limb near_arm;
  Limb far_arm;
  Limb near_leg;
  Limb far_leg;
  vec2 neck{};
};

Skeleton solve_skeleton(const Pose& pose, const Costume& costume);

// The end of the weapon, or of the fist that leads.
vec2 striking_point(const Skeleton& skeleton, const Costume& costume, bool off_hand_leads);

// In metres, standing, with room for a hat.
float height_of(const Look& look);
// In metres: how far a tail or a shell reaches behind the figure's place.
float back_of(const Look& look);

}  // namespace plusone::view
