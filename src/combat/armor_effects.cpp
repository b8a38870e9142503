#include "combat/armor_effects.hpp"

#include <algorithm>

#include "combat/conditions.hpp"
#include "rules/damage.hpp"

namespace plusone {
namespace {

void show_effect(const Bout& bout, const Fighter& wearer) {
  bout.emit(EffectFired{wearer.id, *wearer.setup.armor_effect});
}

bool comes_up(const Bout& bout, double chance) {
  return chance > 0 && bout.fight.dice[Purpose::effect].chance(chance);
}

// Returns what was healed.
int heal_by_armor(const Bout& bout, Fighter& wearer, int hp) {
  const int healed = std::min(hp, bout.fight.max_hp(wearer) - wearer.hp);
  if (healed <= 0 || !wearer.alive()) return 0;
  show_effect(bout, wearer);
  change_and_announce(bout, wearer, VitalCause::armor, healed);
  return healed;
}

}  // namespace

bool evades(const Bout& bout, const Fighter& target) {
  const EffectSpec* effect = bout.fight.effect(target);
  if (!effect || !comes_up(bout, effect->evade_chance)) return false;
  show_effect(bout, target);
  return true;
}

double soften_blow(const Bout& bout, Fighter& target, const Fighter& striker) {
  const EffectSpec* effect = bout.fight.effect(target);
  if (!effect) return 1;
  if (target.effect.hits_shielded < effect->shielded_hits) {
    ++target.effect.hits_shielded;
    show_effect(bout, target);
    return 0;
  }
  const Family family = bout.fight.unit(striker).family;
  if (family == Family::none || family != effect->resists) return 1;
  show_effect(bout, target);
  return 1 - effect->resistance;
}

int soften_burn(const Bout& bout, const Fighter& target, int burn) {
  const EffectSpec* effect = bout.fight.effect(target);
  if (!effect || effect->burn == 1) return burn;
  show_effect(bout, target);
  return whole_points(burn, effect->burn);
}

void answer_hit(const Bout& bout, Fighter& wearer, const Hit& hit) {
  const EffectSpec* effect = bout.fight.effect(wearer);
  if (!effect || !wearer.alive()) return;
  if (effect->haste > 0 && hit.damage > 0) {
    wearer.effect.hasted_until = bout.now() + effect->haste_lasts;
    show_effect(bout, wearer);
  }
  if (comes_up(bout, effect->reflect_chance)) {
    show_effect(bout, wearer);
    hurt(bout, bout.fight[hit.by], VitalCause::reflected,
         whole_points(hit.raw, effect->reflect_share));
  }
}

double attack_speed(const Fight& fight, const Fighter& fighter) {
  const EffectSpec* effect = fight.effect(fighter);
  return effect && fight.now < fighter.effect.hasted_until ? 1 + effect->haste : 1;
}

void reward_kill(const Bout& bout, Fighter& killer) {
  const EffectSpec* effect = bout.fight.effect(killer);
  if (!effect) return;
  const int left = effect->kill_heal_cap - killer.effect.healed_by_kills;
  killer.effect.healed_by_kills += heal_by_armor(bout, killer, std::min(effect->kill_heal, left));
}

void heal_between_waves(const Bout& bout, Fighter& fighter) {
  if (const EffectSpec* effect = bout.fight.effect(fighter)) {
    heal_by_armor(bout, fighter, effect->wave_heal);
  }
}

}  // namespace plusone
