#include "sim/combat/damage_roll.hpp"

#include "sim/combat/state/quirks.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

bool is_critical(Fight& fight, const Blow& blow) {
  const Fighter& attacker = fight[blow.by];
  if (blow.technique == Technique::n_plus_two) return true;
  const double own = attacker.setup.critical.value_or(fight.unit(attacker).critical);
  const bool rolled = fight.dice[Purpose::critical].chance(fight.tuning->critical.chance * own);
  return blow.forced.critical.value_or(rolled || attacker.setup.assists.always_critical);
}

double damage_multiplier(const Fight& fight, const Blow& blow, const Hit& hit) {
  const Tuning& tuning = *fight.tuning;
  const SkillSpec& spec = tuning.skills[blow.move];
  const HitOverrides& own = overrides_of(fight.weapon(fight[blow.by]), blow.chain);
  double multiplier =
      (blow.move == Move::attack ? own.damage.value_or(1) : spec.damage) * blow.damage;
  if (hit.critical) multiplier *= tuning.critical.damage;
  if (blow.technique == Technique::perfect) multiplier *= 1 + tuning.n_plus_one.perfect_bonus;
  if (is_extension(hit.technique) && fight.is_exposed(fight[hit.target]))
    multiplier *= tuning.exposed.damage;
  if (blow.tired) multiplier *= tuning.combo.tired_damage;
  if (hit.broke_stance && spec.blow == BlowClass::heavy) multiplier *= tuning.stances.broken_damage;
  return multiplier;
}

}  // namespace

// Forced dice are rolled all the same, so that forcing one hit leaves the next as it was.
void roll_damage(Fight& fight, const Blow& blow, const Fighter& target, double softening,
                 Hit& hit) {
  const Tuning& tuning = *fight.tuning;
  const Fighter& attacker = fight[blow.by];
  const Forced& forced = blow.forced;
  hit.critical = is_critical(fight, blow);
  hit.tired = blow.tired;
  hit.location = forced.location.value_or(roll_location(tuning, fight.dice[Purpose::location]));
  hit.dice = forced.damage.value_or(roll(fight.damage_dice(attacker), fight.dice[Purpose::damage]));
  hit.multiplier = damage_multiplier(fight, blow, hit) * softening;
  // A returned blow is not the defender's weapon against a family, but a quirk meets it as that.
  if (hit.technique != Technique::riposte || fight.unit(target).boss) {
    hit.multiplier *= matchup(fight, fight.weapon(fight[hit.by]), target);
  }
  hit.raw = whole_points(hit.dice, hit.multiplier);

  const Absorption through =
      absorb(tuning, hit.raw, fight.armor(target)[hit.location], fight.weapon(attacker).pierces);
  hit.armor = through.armor;
  hit.absorbed = through.absorbed;
  hit.drain = through.drain;
  hit.damage = through.damage;
  const int wound_roll = forced.wound_roll.value_or(fight.dice[Purpose::wound].die(kPercentDie));
  hit.wound = fight.unit(target).practice ? Wound::none : wound_from(tuning, through, wound_roll);
}

}  // namespace plusone
