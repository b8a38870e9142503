#include "sim/ai/area_watch.hpp"

#include "sim/combat/state/strike_area.hpp"

namespace plusone {
namespace {

// In metres. It is far more than any rounding of a place or of a time.
constexpr double kRimOfDoubt = 0.01;

}  // namespace

void AreaWatch::make_room_for(FighterId id) {
  looks_.make_room_for(id);
  for (FighterSet* set : {&strikers_, &due_}) set->make_room_for(id);
}

void AreaWatch::notice(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  const bool strikes =
      action.phase == Phase::startup && is_area(fight.tuning->skills[action.move].shape);
  strikers_.set(fighter.id, strikes);
  look_afresh(fighter.id);
  if (!strikes) return;
  if (action.target) look_afresh(*action.target);
  // Whoever is farther off must change course to be caught, and is noticed then.
  const Circle area = circle_round_strike(fight, fighter);
  const double travel = 2 * fight.roster.bodies.fastest() * to_seconds(action.lands - fight.now);
  for (const FighterId id : fight.near(fight.foes_of(fighter), area.centre, area.radius + travel))
    looks_.bring_forward(id, earliest_entry(fight, fighter, fight[id]));
}

Instant AreaWatch::earliest_entry(const Fight& fight, const Fighter& striker,
                                  const Fighter& other) {
  if (!other.is_foe_of(striker) || !other.standing()) return kNever;
  // The blow may follow its target's step.
  if (striker.action.target == other.id) return fight.now;
  const Circle area = circle_round_strike(fight, striker);
  const double gap = length(fight.position(other) - area.centre) - area.radius - kRimOfDoubt;
  const double closing = length(striker.motion.velocity) + length(other.motion.velocity);
  if (gap > closing * to_seconds(striker.action.lands - fight.now)) return kNever;
  return gap > 0 ? fight.now + from_seconds(gap / closing) : fight.now;
}

}  // namespace plusone
