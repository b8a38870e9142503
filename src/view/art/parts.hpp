// A figure's parts as vector art. Each is seen from three quarters, facing right, with its joint at
// the origin; limbs hang down from theirs.
#pragma once

#include <vector>

#include "view/art/looks.hpp"

namespace plusone::view {

enum class Expression : std::uint8_t { calm, fierce, pained, out };

enum class Part : std::uint8_t {
  face_calm,  // the faces are in the order of Expression
  face_fierce,
  face_pained,
  face_out,
  head,
  headgear,
  back_item,
  torso,
  skirt,
  upper_arm,
  forearm,
  hand,
  thigh,
  shin,
  foot,
  weapon,
  shield
};
constexpr std::size_t kPartCount = static_cast<std::size_t>(Part::shield) + 1;

constexpr Part face_part(Expression expression) {
  return static_cast<Part>(expression);
}

// One drawing for each Part, in order. A part that the figure lacks is empty. A creature has
// the parts of its rig instead.
std::vector<Drawing> paint_parts(const Costume& costume);

Drawing paint_head(const Costume& costume);
Drawing paint_face(const Look& look, Expression expression);
Drawing paint_headgear(const Costume& costume);

// The training dummy has only a torso, which stands on its post, and a head. A weapon is tied
// to the end of its crossbar, so that a blow can be seen coming.
Drawing paint_dummy_body(const Costume& costume);
constexpr bool can_be_tied_on(Grip grip) {
  return grip != Grip::fists && grip != Grip::natural;
}

}  // namespace plusone::view
