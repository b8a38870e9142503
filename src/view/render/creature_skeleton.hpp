// Where a creature's pieces go. It reads the same Pose as a biped, so the two share all timing.
#pragma once

#include "view/art/rig.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

class CreatureSkeleton {
 public:
  CreatureSkeleton(const Rig& rig, const FigureView& figure, const Pose& pose, float time);

  Placement place(const Piece& piece) const;
  vec2 snout() const { return head_(physique_.snout); }
  vec2 crown() const { return head_({10, 36}); }

 private:
  Placement place_leg(const Piece& piece) const;
  float turn_of(const Piece& piece) const;

  const Physique& physique_;
  float time_;
  float stride_;  // degrees
  float pace_;
  float frost_;
  float fallen_;
  float vigor_;   // how much its loose ends move
  float thrust_;  // -1 drawn back, 1 striking
  float raise_;
  float gape_;
  bool wincing_;
  vec2 head_shift_{};
  Placement footing_;  // leaves the floor in a leap or a roll
  Placement body_;     // on the footing
  Placement head_;
};

}  // namespace plusone::view
