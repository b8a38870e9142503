// The queries of Fight about who faces and reaches whom.
#include <algorithm>
#include <utility>

#include "sim/combat/state/fight.hpp"

namespace plusone {
namespace {

// Those on their feet come before those who lie.
const Fighter* nearest_foe(const Fight& fight, const Fighter& fighter) {
  const Vec2 here = fight.position(fighter);
  const Fighter* nearest = nullptr;
  std::pair<bool, double> best;
  for (const FighterId id : fight.foes_of(fighter)) {
    const Fighter& other = fight[id];
    if (!other.alive() || !other.is_foe_of(fighter)) continue;
    const Vec2 offset = fight.position(other) - here;
    const std::pair rank{other.down.has_value(), dot(offset, offset)};
    if (!nearest || rank < best) {
      nearest = &other;
      best = rank;
    }
  }
  return nearest;
}

}  // namespace

Vec2 Fight::half_size() const {
  return {std::max(tuning->field.width / 2, farthest_start.x),
          std::max(tuning->field.depth / 2, farthest_start.y)};
}

Vec2 Fight::facing(const Fighter& fighter) const {
  const Motion& motion = fighter.motion;
  if (!fighter.can_act(now)) return motion.facing;
  const Vec2 walking = direction(motion.wish, motion.facing);
  const Fighter* target = target_of(fighter);
  if (!target) return walking;
  const Vec2 offset = position(*target) - position(fighter);
  const bool engaged = length(offset) <= std::max(tuning->field.face_within, weapon(fighter).reach);
  return engaged || motion.wish == Vec2{} ? direction(offset, motion.facing) : walking;
}

double Fight::reach(const Fighter& fighter, Move move, int earlier_hits) const {
  const WeaponSpec& held = weapon(fighter);
  if (move == Move::attack) return overrides_of(held, earlier_hits).reach.value_or(held.reach);
  const double range = tuning->skills[move].range;
  return range > 0 ? range : held.reach;
}

double Fight::reach(const Fighter& fighter, Move move) const {
  const Action& action = fighter.action;
  const bool swinging = action.phase == Phase::startup && action.move == Move::attack;
  const int next = fighter.combo.finished ? 0 : fighter.combo.chain;
  return reach(fighter, move, swinging ? action.chain : next);
}

const Fighter* Fight::patient_of(const Fighter& healer, Move skill) const {
  const Fighter* worst = nullptr;
  for (const FighterId id : near(roster.living, position(healer), reach(healer, skill))) {
    const Fighter& other = (*this)[id];
    if (other.id == healer.id || other.is_foe_of(healer) || other.hp >= max_hp(other)) continue;
    if (!in_reach(healer, skill, other)) continue;
    if (!worst || health_share(other) < health_share(*worst)) worst = &other;
  }
  return worst;
}

const Fighter* Fight::target_of(const Fighter& fighter) const {
  if (fighter.aim && (*this)[*fighter.aim].alive()) return &(*this)[*fighter.aim];
  const Fighter& in_combo = (*this)[fighter.combo.target];
  if (fighter.combo.hits > 0 && in_reach(fighter, Move::attack, in_combo)) return &in_combo;
  return nearest_foe(*this, fighter);
}

std::optional<FighterId> Fight::next_target(const Fighter& fighter) const {
  const Fighter* current = target_of(fighter);
  if (!current) return std::nullopt;
  for (std::size_t step = 1; step < fighters.size(); ++step) {
    const Fighter& other =
        fighters[(static_cast<std::size_t>(current->id) + step) % fighters.size()];
    if (other.alive() && other.is_foe_of(fighter)) return other.id;
  }
  return current->id;
}

}  // namespace plusone
