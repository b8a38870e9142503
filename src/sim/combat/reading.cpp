#include "sim/combat/reading.hpp"

namespace plusone {
namespace {

double reads_after(const Fight& fight, const Fighter& fighter) {
  return fight.tuning->tiers[fight.tier(fighter)].reads_after;
}

void forget(const FightContext& context, Fighter& reader) {
  if (reader.reading.complete) context.emit(ConditionChanged{reader.id, Condition::lost_read});
  reader.reading = {};
}

}  // namespace

void note_plain_blow(const FightContext& context, const Blow& blow, Fighter& target) {
  const Fight& fight = context.fight;
  if (blow.technique != Technique::ordinary || reads_after(fight, target) == 0) return;
  Reading& reading = target.reading;
  if (reading.foe != blow.by) {
    if (reading.complete && fight[reading.foe].alive()) return;
    forget(context, target);
    reading.foe = blow.by;
  }
  reading.plain_chains += blow.move == Move::attack ? 1.0 / fight.weapon(fight[blow.by]).hits : 1;
}

void conclude_reading(const FightContext& context, Fighter& reader, FighterId foe) {
  // The shares of a chain may add up to a hair less than one.
  constexpr double kRounding = 1e-9;
  Reading& reading = reader.reading;
  if (reading.plain_chains == 0 || reading.complete || reading.foe != foe || !reader.alive())
    return;
  // An exposure invites a chain, so it must not be the time at which that is punished.
  if (context.fight.is_exposed(reader)) return;
  if (reading.plain_chains + kRounding < reads_after(context.fight, reader)) return;
  reading.complete = true;
  context.emit(ConditionChanged{reader.id, Condition::reading});
}

void spoil_reading(const FightContext& context, const Attempt& settled) {
  Fighter& reader = context.fight[settled.target];
  if (!is_success(settled.verdict) || reader.reading.foe != settled.by) return;
  const WindowSpec& window = context.tuning().windows[settled.id];
  const bool strikes = context.tuning().skills[settled.skill.value_or(Move::attack)].strikes();
  // A stance or an escape shows it nothing new.
  if (window.anchor == WindowAnchor::incoming || (strikes && !window.frees))
    forget(context, reader);
}

}  // namespace plusone
