#include "view/render/creature_skeleton.hpp"

namespace plusone::view {
namespace {

Placement pivoted(vec2 at, float degrees, vec2 scale = {1, 1}) {
  return {at, heading(degrees) * scale.x, heading(degrees + 90) * scale.y};
}

Placement turned_about(vec2 centre, float degrees) {
  return pivoted(centre, degrees) * Placement{-centre};
}

// How far the head is thrown back. A blow under way stays readable instead.
float howl_of(const FigureView& figure) {
  const QuirkView& quirk = figure.quirk;
  if (quirk.look != QuirkLook::howl || figure.animation.swing.strike != nullptr) return 0;
  return std::max(0.25F * quirk.warning, ramp(quirk.age, 0, 0.15F) * ramp(quirk.age, 1.6F, 1.2F));
}

// A slime bloats and throbs before it splits, and wobbles afterwards.
vec2 swelling_of(const QuirkView& quirk, float time) {
  if (quirk.look != QuirkLook::split) return {1, 1};
  const float wobble = 0.06F * quirk.warning * std::sin(time * 11) +
                       0.3F * std::cos(quirk.age * 14) * std::exp(-quirk.age * 3.5F);
  return vec2(1 + wobble, 1 - wobble) * (quirk.active ? 0.9F : 1 + 0.08F * quirk.warning);
}

float frost_of(const QuirkView& quirk, float time) {
  if (quirk.look != QuirkLook::frost) return 0;
  if (quirk.active) return glm::mix(0.35F, 1.0F, ease_out(ramp(quirk.age, 0, 0.4F)));
  return quirk.warning * (0.35F + 0.05F * std::sin(time * 9));
}

}  // namespace

CreatureSkeleton::CreatureSkeleton(const Rig& rig, const FigureView& figure, const Pose& pose,
                                   float time)
    : physique_(rig.physique),
      time_(time + figure.time_offset),
      stride_(360 * figure.animation.stride),
      pace_(figure.animation.pace),
      frost_(frost_of(figure.quirk, time)),
      fallen_(ramp(pose.lean, -30, -86)),
      vigor_(figure.alive ? 1 - 0.6F * fallen_ : 0),
      wincing_(figure.animation.expression >= Expression::pained) {
  const Pose rest = guard_pose(Grip::natural);
  const float upright = 1 - fallen_;
  const float howl = howl_of(figure) * upright;
  const float lean = (pose.lean - rest.lean) * upright;
  const float rise = (pose.hip.y - rest.hip.y) * upright;
  const float crouch = std::clamp(-rise / 30, -0.2F, 1.0F);
  thrust_ = std::clamp((pose.hand.x - rest.hand.x) / 42, -1.0F, 1.0F) * upright;
  raise_ = std::clamp((pose.hand.y - rest.hand.y) / 56, 0.0F, 1.0F) * upright;
  gape_ = std::max({pose.pull, howl, figure.animation.expression == Expression::calm ? 0 : 0.25F});

  const float hop = std::abs(heading(stride_ / 2).y) * pace_;
  const float flight = (physique_.hover + 0.08F * physique_.hover * std::sin(time_ * 5)) * upright;
  const float leap = 1.2F * std::max(0.0F, rise - 4) + 14 * hop * physique_.jelly + flight;
  const bool rolls = physique_.shell > 0;
  footing_ = Placement{{0.6F * (pose.hip.x - rest.hip.x) * upright, leap}} *
             turned_about({-0.3F * physique_.back, physique_.shell / 2}, rolls ? 180 * fallen_ : 0);

  const float slump = rolls ? 0 : fallen_;
  const float squash = 1 - physique_.jelly * (0.3F * crouch + 0.55F * slump - 0.14F * hop -
                                              0.035F * vigor_ * std::sin(time_ * 4));
  const vec2 shape = vec2(1 / std::sqrt(squash), squash) * swelling_of(figure.quirk, time);
  const Placement squashed{{0, -physique_.clearance * std::max(0.45F * crouch, slump)},
                           {shape.x, 0},
                           {0.014F * lean * physique_.jelly, shape.y}};
  // It rears about its hind feet, and dips about its middle.
  const float pitch = 10 * howl - lean * physique_.pitch * (lean > 0 ? 0.5F : 1.0F);
  body_ = squashed * turned_about({(pitch > 0 ? -0.55F : -0.2F) * physique_.back, 30}, pitch);

  const vec2 drawn_back{-0.5F * physique_.lunge.x, 0.15F * std::abs(physique_.lunge.y)};
  head_shift_ = (thrust_ > 0 ? physique_.lunge * thrust_ : drawn_back * -thrust_) +
                physique_.droop * std::max(slump, 0.012F * pose.nod * upright) +
                vec2(0, 1.5F * vigor_ * std::sin(time_ * 2.8F));
  const float nod = pose.nod * upright * (1 - 0.7F * std::min(physique_.jelly, 1.0F));
  head_ = footing_ * body_ * pivoted(physique_.neck + head_shift_, 48 * howl - nod);
}

float CreatureSkeleton::turn_of(const Piece& piece) const {
  const auto wave = [&](float rate) { return heading(time_ * rate + piece.phase).y * vigor_; };
  switch (piece.joint) {
    case Joint::jaw: return piece.swing * (gape_ + 0.06F * (1 + wave(160)));
    case Joint::sway: return piece.swing * wave(170);
    case Joint::wing:
      // A small creature beats its wings faster.
      return piece.swing * (wave(physique_.back < 100 ? 900 : 300) * (1 - 0.6F * raise_) + fallen_);
    case Joint::claw:
      return piece.swing * (raise_ * (1 - 0.6F * std::max(thrust_, 0.0F)) + 0.05F * wave(150));
    default: return 0;
  }
}

// The hip goes with the body, and the leg is sheared so that its foot stays on the floor.
Placement CreatureSkeleton::place_leg(const Piece& piece) const {
  const vec2 hip = body_(piece.at);
  const vec2 cycle = heading(stride_ + piece.phase);
  const float kick =
      fallen_ * (0.3F * piece.at.y + 6 * vigor_ * heading(time_ * 700 + piece.phase).x);
  const vec2 foot{piece.at.x - cycle.x * piece.swing * pace_ + kick,
                  std::max(0.0F, cycle.y) * 0.6F * piece.swing * pace_ +
                      std::max(0.0F, hip.y - 1.08F * piece.at.y)};
  return footing_ * Placement{hip, {piece.scale.x, 0}, (hip - foot) / piece.at.y};
}

Placement CreatureSkeleton::place(const Piece& piece) const {
  if (piece.joint == Joint::leg) return place_leg(piece);
  vec2 at = piece.at + head_shift_ * piece.follow;
  vec2 scale = piece.scale;
  if (piece.joint == Joint::coil) {
    at.y += piece.swing * vigor_ * heading(time_ * 150 + stride_ + piece.phase).y;
  }
  if (piece.joint == Joint::mouth)
    scale *= wincing_ ? vec2(0.5F, 0.9F) : vec2(1, 0.45F + 0.85F * gape_);
  if (piece.joint == Joint::frost) scale *= frost_;
  return (piece.on_head ? head_ : footing_ * body_) *
         pivoted(at, piece.degrees + turn_of(piece), scale);
}

}  // namespace plusone::view
