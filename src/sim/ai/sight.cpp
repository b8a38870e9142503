#include "sim/ai/sight.hpp"

#include <algorithm>

#include "sim/combat/state/quirks.hpp"

namespace plusone {

bool is_open_to_attack(const Fight& fight, const Fighter& fighter) {
  return fighter.standing() && !fight.is_unstoppable(fighter) &&
         (fight.is_exposed(fighter) || (fighter.stun.is_recoil && fighter.stunned(fight.now)));
}

Sighting sight(const Fight& fight, const Fighter& observer, const Fighter& other,
               Duration reaction) {
  const Instant noticed = fight.now - reaction;
  const WeaponSpec& weapon = fight.weapon(other);
  const Vec2 offset = fight.position(other) - fight.position(observer);
  Sighting seen{.id = other.id,
                .offset = offset,
                .distance = length(offset),
                .receding = dot(other.motion.velocity, direction(offset)),
                .reach = weapon.reach,
                .ranged = weapon.ranged,
                .facing_observer = fight.target_of(other) == &observer,
                .down = other.down.has_value(),
                .stunned = other.stunned(fight.now),
                .open = is_open_to_attack(fight, other),
                .forbidding = (fight.is_unstoppable(other) && other.action.began <= noticed) ||
                              (other.reads(observer.id) && !other.stunned(fight.now)),
                .hp = other.hp,
                .untouchable = is_disarmed(fight, observer) ||
                               matchup(fight, fight.weapon(observer), other) == 0,
                .exhausted = fight.stamina_share(other) < fight.tuning->enemies.exhausted,
                .in_combo = other.combo.hits > 0,
                .last_move_was_stance = fight.tuning->skills[other.action.move].is_stance()};
  if (other.charge && other.charge->began <= noticed) {
    seen.charge = Tell{other.charge->skill, other.charge->began};
  }
  if (other.stance && other.stance->span.began <= noticed) {
    seen.stance = Tell{other.stance->skill, other.stance->span.began};
  }
  return seen;
}

int foes_near(const Fight& fight, const Fighter& observer, Vec2 centre, double range) {
  int count = 0;
  for (const FighterId id : fight.near(fight.foes_of(observer), centre, range)) {
    const Fighter& other = fight[id];
    if (other.standing() && other.is_foe_of(observer) &&
        length(fight.position(other) - centre) <= range)
      ++count;
  }
  return count;
}

const Fighter* ally_in_combo(const Fight& fight, const Fighter& observer, FighterId target) {
  for (const FighterId id : fight.roster.in_combo) {
    const Fighter& other = fight[id];
    if (other.id != observer.id && other.combo.hits > 0 && other.combo.target == target) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace plusone
