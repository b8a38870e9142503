#include "sim/combat/state/strike_area.hpp"

#include <algorithm>
#include <numbers>

namespace plusone {
namespace {

// std::cos may round differently from one C library to the next, so this sums its series.
double cosine_of_degrees(double degrees) {
  constexpr int kTerms = 16;
  const double angle = degrees * std::numbers::pi / 180;
  double sum = 1;
  for (int term = kTerms; term > 0; --term)
    sum = 1 - sum * angle * angle / (2 * term * (2 * term - 1));
  return sum;
}

bool is_in_cone(const Fight& fight, const Fighter& fighter, const Fighter& other, double angle) {
  // A foe who stands on the edge on paper is inside.
  constexpr double kEdgeError = 1e-9;
  return dot(way_to(fight, fighter, other), fighter.motion.facing) + kEdgeError >=
         cosine_of_degrees(angle / 2);
}

bool is_on_line(Vec2 offset, Vec2 ahead, double range, double width) {
  const double along = dot(offset, ahead);
  return along >= 0 && along <= range && std::abs(dot(offset, perpendicular(ahead))) <= width / 2;
}

// A step out of reach would get no verdict, and earn nothing. So a blow follows a reflex that was
// timed to slip it, and a sparring partner's follows any.
bool follows_step(const Fight& fight, const Fighter& fighter, const Fighter& other) {
  const Action& action = fighter.action;
  if (action.target != other.id || other.action.began < action.began ||
      fight.tuning->skills[other.action.move].step == 0)
    return false;
  return fighter.setup.spars_for ||
         (fight.tuning->skills[other.action.move].reflex &&
          fight.is_invulnerable(other, fight.tuning->skills[action.move].blow));
}

}  // namespace

bool is_shot(const Fight& fight, const Fighter& fighter, Move move) {
  return fight.tuning->skills[move].flies(fight.weapon(fighter).ranged);
}

BlowClass class_of(const Tuning& tuning, Move move, Delivery delivery) {
  return delivery == Delivery::projectile ? BlowClass::shot : tuning.skills[move].blow;
}

Vec2 way_to(const Fight& fight, const Fighter& from, const Fighter& to) {
  return direction(fight.position(to) - fight.position(from), from.motion.facing);
}

double dash_stop(const Fight& fight, const Fighter& fighter, const Fighter& target) {
  return fight.unit(fighter).radius + fight.unit(target).radius + fight.tuning->field.lunge_gap;
}

Vec2 place_to_mark(const Fight& fight, const Fighter& fighter, const Fighter* target) {
  const double range = fight.reach(fighter, fighter.action.move);
  const double away = target != nullptr ? std::min(range, fight.distance(fighter, *target)) : range;
  return fight.position(fighter) + fighter.motion.facing * away;
}

Circle circle_round_strike(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  if (spec.shape == StrikeShape::mark) return {action.mark, spec.width / 2};
  const double corners = spec.shape == StrikeShape::line ? spec.width / 2 : 0;
  return {fight.position(fighter), fight.reach(fighter, action.move, action.chain) + corners};
}

bool is_under_strike(const Fight& fight, const Fighter& fighter, const Fighter& other) {
  if (!other.is_foe_of(fighter) || !other.standing()) return false;
  if (follows_step(fight, fighter, other)) return true;
  const Action& action = fighter.action;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  const double reach = fight.reach(fighter, action.move, action.chain);
  const Vec2 offset = fight.position(other) - fight.position(fighter);
  const auto is_ahead = [&] {
    return dot(way_to(fight, fighter, other), fighter.motion.facing) >= 0;
  };
  switch (spec.strike()) {
    case StrikeShape::circle: return length(offset) <= reach;
    case StrikeShape::cone:
      return length(offset) <= reach && is_in_cone(fight, fighter, other, spec.angle);
    case StrikeShape::line: return is_on_line(offset, fighter.motion.facing, reach, spec.width);
    case StrikeShape::mark: return length(fight.position(other) - action.mark) <= spec.width / 2;
    // It strikes after its dash, with the weapon's reach from where that ends.
    case StrikeShape::dash:
      return length(offset) <= fight.weapon(fighter).reach + dash_stop(fight, fighter, other) &&
             is_ahead();
    default: return length(offset) <= reach && is_ahead();
  }
}

}  // namespace plusone
