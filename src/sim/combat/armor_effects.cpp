#include "sim/combat/armor_effects.hpp"

#include <algorithm>

#include "sim/combat/conditions.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

void show_effect(const FightContext& context, const Fighter& wearer) {
  context.emit(EffectFired{wearer.id, *wearer.setup.armor_effect});
}

bool comes_up(const FightContext& context, double chance) {
  return chance > 0 && context.fight.dice[Purpose::effect].chance(chance);
}

// Returns what was healed.
int heal_by_armor(const FightContext& context, Fighter& wearer, int hp) {
  const int healed = std::min(hp, context.fight.max_hp(wearer) - wearer.hp);
  if (healed <= 0 || !wearer.alive()) return 0;
  show_effect(context, wearer);
  change_and_announce(context, wearer, VitalCause::armor, healed);
  return healed;
}

}  // namespace

bool evades(const FightContext& context, const Fighter& target) {
  const EffectSpec* effect = context.fight.effect(target);
  if (!effect || !comes_up(context, effect->evade_chance)) return false;
  show_effect(context, target);
  return true;
}

double soften_blow(const FightContext& context, Fighter& target, const Fighter& striker) {
  const EffectSpec* effect = context.fight.effect(target);
  if (!effect) return 1;
  if (target.effect.hits_shielded < effect->shielded_hits) {
    ++target.effect.hits_shielded;
    show_effect(context, target);
    return 0;
  }
  const Family family = context.fight.unit(striker).family;
  if (family == Family::none || family != effect->resists) return 1;
  show_effect(context, target);
  return 1 - effect->resistance;
}

int soften_burn(const FightContext& context, const Fighter& target, int burn) {
  const EffectSpec* effect = context.fight.effect(target);
  if (!effect || effect->burn == 1) return burn;
  show_effect(context, target);
  return whole_points(burn, effect->burn);
}

void answer_hit(const FightContext& context, Fighter& wearer, const Hit& hit) {
  const EffectSpec* effect = context.fight.effect(wearer);
  if (!effect || !wearer.alive()) return;
  if (effect->haste > 0 && hit.damage > 0) {
    wearer.effect.hasted_until = context.now() + effect->haste_lasts;
    show_effect(context, wearer);
  }
  if (comes_up(context, effect->reflect_chance)) {
    show_effect(context, wearer);
    hurt(context, context.fight[hit.by], VitalCause::reflected,
         whole_points(hit.raw, effect->reflect_share));
  }
}

double attack_speed(const Fight& fight, const Fighter& fighter) {
  const EffectSpec* effect = fight.effect(fighter);
  return effect && fight.now < fighter.effect.hasted_until ? 1 + effect->haste : 1;
}

void reward_kill(const FightContext& context, Fighter& killer) {
  const EffectSpec* effect = context.fight.effect(killer);
  if (!effect) return;
  const int left = effect->kill_heal_cap - killer.effect.healed_by_kills;
  killer.effect.healed_by_kills +=
      heal_by_armor(context, killer, std::min(effect->kill_heal, left));
}

void heal_between_waves(const FightContext& context, Fighter& fighter) {
  if (const EffectSpec* effect = context.fight.effect(fighter)) {
    heal_by_armor(context, fighter, effect->wave_heal);
  }
}

}  // namespace plusone
