#include "sim/combat/companions.hpp"

#include <cmath>

#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/state/quirks.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

// The whole points of the next gift after `given` others, so that parts of a point add up.
int next_gift(double each, int given) {
  constexpr std::int64_t kParts = 1'000'000;
  const std::int64_t parts = std::llround(each * kParts);
  return static_cast<int>(parts * (given + 1) / kParts - parts * given / kParts);
}

int next_blow(const Fighter& self) {
  return next_gift(self.setup.aid.value_or(Aid{}).damage, self.aid.blows);
}

}  // namespace

bool would_pull_blow(const Fight& fight, const Fighter& self, const Fighter& target) {
  const Combo& combo = fight.player().combo;
  return combo.hits > 0 && combo.target == target.id &&
         whole_points(next_blow(self), matchup(fight, fight.weapon(self), target)) >= target.hp;
}

void strike_as_companion(const FightContext& context, const Blow& blow, Fighter& target) {
  Fight& fight = context.fight;
  Fighter& self = fight[blow.by];
  Hit hit{.by = self.id,
          .target = target.id,
          .move = blow.move,
          .technique = blow.technique,
          .projectile = blow.delivery == Delivery::projectile};
  if (is_immune(fight, blow, target)) {
    hit.outcome = Outcome::immune;
    context.emit(hit);
    return;
  }
  hit.location = Location::legs;
  hit.dice = next_blow(self);
  hit.multiplier = matchup(fight, fight.weapon(self), target);
  hit.damage = hit.raw = whole_points(hit.dice, hit.multiplier);
  if (would_pull_blow(fight, self, target)) {
    context.emit(Missed{self.id, blow.move});
    return;
  }
  ++self.aid.blows;
  take_damage(fight, target, hit);
  context.emit(hit);
  die_if_spent(context, target);
}

Instant next_heal(const Fight& fight, const Fighter& fighter) {
  if (!fighter.setup.aid || fighter.setup.aid->heal <= 0 || fight.winner) return kNever;
  return fighter.aid.last_heal + fight.tuning->camp.heal_every;
}

void heal_if_due(const FightContext& context, Fighter& fighter) {
  if (!fighter.setup.aid || next_heal(context.fight, fighter) > context.now()) return;
  fighter.aid.last_heal = context.now();
  change_and_announce(context, context.fight[kPlayer], VitalCause::healed,
                      next_gift(fighter.setup.aid->heal, fighter.aid.heals++));
}

}  // namespace plusone
