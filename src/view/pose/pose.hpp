#pragma once

#include "base/screen_geometry.hpp"

namespace plusone::view {

// A body's attitude, in centimetres of a standard human and in degrees; x is forward and y is up.
struct Pose {
  vec2 hip{0, 81};
  float lean = 5;  // forward
  float nod = 0;   // the head, downward
  vec2 front_foot{19, 0};
  vec2 rear_foot{-23, 0};
  // Hands are measured from between the shoulders.
  vec2 hand{14, -32};
  vec2 off_hand{30, -24};
  float aim = 60;  // the weapon, up from forward
  float pull = 0;  // a bow's string, from 0 to 1

  bool operator==(const Pose&) const = default;
};

inline Pose blend(const Pose& a, const Pose& b, float t) {
  const auto mix = [t](auto from, auto to) { return from * (1 - t) + to * t; };
  return {mix(a.hip, b.hip),
          mix(a.lean, b.lean),
          mix(a.nod, b.nod),
          mix(a.front_foot, b.front_foot),
          mix(a.rear_foot, b.rear_foot),
          mix(a.hand, b.hand),
          mix(a.off_hand, b.off_hand),
          mix(a.aim, b.aim),
          mix(a.pull, b.pull)};
}

// The three key poses of a move.
struct Strike {
  Pose windup;
  Pose contact;
  Pose follow;
  bool off_hand_leads = false;

  // -1 is the wind-up, 0 the contact and 1 the follow-through.
  Pose at(float progress) const {
    const Pose& other = progress < 0 ? windup : follow;
    const float t = std::abs(progress);
    Pose pose = blend(contact, other, t);
    // The more the weapon turns, the more the hand travels in an arc.
    const float bulge = (contact.aim - other.aim) / 180 * t * (1 - t);
    pose.hand += perpendicular(other.hand - contact.hand) * bulge;
    return pose;
  }
};

}  // namespace plusone::view
