#include "sim/ai/sight.hpp"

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
                .reach = weapon.reach,
                .ranged = weapon.ranged,
                .down = other.down.has_value(),
                .stunned = other.stunned(fight.now),
                .hp = other.hp,
                .in_combo = other.combo.hits > 0};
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
  const bool has_own = observer.combo.hits > 0 && observer.combo.target == target;
  if (fight.roster.combos.on(target) == (has_own ? 1 : 0)) return nullptr;
  for (const FighterId id : fight.roster.combos.holders()) {
    const Fighter& other = fight[id];
    if (other.id != observer.id && other.combo.hits > 0 && other.combo.target == target) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace plusone
