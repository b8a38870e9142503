#include "sim/combat/state/quirks.hpp"

#include <algorithm>

namespace plusone {
namespace {

double family_matchup(const Tuning& tuning, const WeaponSpec& weapon, const UnitSpec& unit) {
  if (unit.boss) return 1;
  const FamilySpec& family = tuning.families[unit.family];
  if (is_kind(weapon, family.weak_to)) return tuning.adventure.weak_damage;
  return is_kind(weapon, family.resists) ? tuning.adventure.resisted_damage : 1;
}

}  // namespace

bool is_quirk_active(const Fight& fight, const Fighter& boss) {
  return fight.quirk(boss) != nullptr && boss.alive() && boss.quirk.active &&
         boss.quirk.active->covers(fight.now);
}

bool is_quirk_imminent(const Fighter& boss) {
  return boss.alive() && boss.quirk.warned > boss.quirk.fired;
}

Instant next_firing(const Fight& fight, const Fighter& boss) {
  const QuirkSpec* quirk = fight.quirk(boss);
  if (!quirk || quirk->trigger == Trigger::health) return kNever;
  const auto& last = boss.quirk.active;
  if (quirk->trigger == Trigger::timer) {
    return last ? last->began + quirk->every : boss.arrived + quirk->first;
  }
  if (!last) return boss.arrived;
  return last->ends;
}

std::optional<double> next_health_level(const Fight& fight, const Fighter& boss) {
  const QuirkSpec* quirk = fight.quirk(boss);
  const auto index = static_cast<std::size_t>(boss.quirk.fired);
  if (!quirk || quirk->trigger != Trigger::health || index >= quirk->health.size()) {
    return std::nullopt;
  }
  return quirk->health[index] > 0 ? std::optional(quirk->health[index]) : std::nullopt;
}

int levels_already_passed(const Fight& fight, const Fighter& boss) {
  const QuirkSpec* quirk = fight.quirk(boss);
  if (!quirk || quirk->trigger != Trigger::health || !quirk->summons) return 0;
  return static_cast<int>(
      std::count_if(quirk->health.begin(), quirk->health.end(),
                    [&](double level) { return fight.health_share(boss) < level; }));
}

bool is_disarmed(const Fight& fight, const Fighter& fighter) {
  for (const FighterId id : fight.roster.with_quirk) {
    const Fighter& other = fight[id];
    if (other.is_foe_of(fighter) && is_quirk_active(fight, other) && fight.quirk(other)->disarms)
      return true;
  }
  return false;
}

double matchup(const Fight& fight, const WeaponSpec& weapon, const Fighter& target) {
  double factor = family_matchup(*fight.tuning, weapon, fight.unit(target));
  if (!is_quirk_active(fight, target)) return factor;
  const QuirkSpec& quirk = *fight.quirk(target);
  if (!is_kind(weapon, quirk.answer)) factor *= quirk.damage_taken;
  if (is_kind(weapon, target.quirk.weakness)) factor *= quirk.weakness_damage;
  return factor;
}

bool is_immune(const Fight& fight, const Blow& blow, const Fighter& target) {
  const Fighter& attacker = fight[blow.by];
  const WeaponSpec& weapon = fight.weapon(attacker);
  // Swinging a bow is not shooting it.
  const bool swung_bow = weapon.ranged && blow.delivery == Delivery::melee;
  const bool out_of_reach =
      is_quirk_active(fight, target) && fight.quirk(target)->damage_taken == 0;
  return is_disarmed(fight, attacker) ||
         (out_of_reach && (swung_bow || matchup(fight, weapon, target) == 0));
}

}  // namespace plusone
