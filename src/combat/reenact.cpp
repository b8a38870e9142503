#include "combat/reenact.hpp"

#include <algorithm>
#include <type_traits>

#include "combat/toll.hpp"

namespace plusone {
namespace {

template <class T>
bool names_only_known_fighters(const Fight& fight, const T& what) {
  bool known = true;
  if constexpr (std::is_same_v<T, Order>) {
    known = fight.has(what.by);
  } else {
    T::fields(what, [&]<class Field>(std::string_view /*name*/, const Field& field) {
      if constexpr (std::is_same_v<Field, FighterId>) known = known && fight.has(field);
    });
  }
  return known;
}

void remove_oldest_projectile(Fight& fight, FighterId archer) {
  const auto found = std::find_if(fight.projectiles.begin(), fight.projectiles.end(),
                                  [&](const auto& flying) { return flying.blow.by == archer; });
  if (found != fight.projectiles.end()) fight.projectiles.erase(found);
}

// These leave no trace of their own.
void show(Fight& /*fight*/, const Order& /*order*/) {}
void show(Fight& /*fight*/, const Refused& /*refused*/) {}
void show(Fight& /*fight*/, const Missed& /*missed*/) {}
void show(Fight& /*fight*/, const EffectFired& /*fired*/) {}

void show(Fight& fight, const Moved& moved) {
  Motion& motion = fight[moved.who].motion;
  motion.from = moved.from;
  motion.velocity = motion.wish = moved.velocity;
  motion.since = fight.now;
}

void show(Fight& fight, const MoveBegan& began) {
  Fighter& fighter = fight[began.by];
  take_up_move(fight, fighter, began);
  if (is_extension(began.technique) && !is_blow(began.move)) ++fighter.combo.hits;
}

void show(Fight& fight, const Shot& shot) {
  const Span flight{fight.now, fight.now + shot.flight};
  const Blow blow{.by = shot.by, .move = shot.move, .delivery = Delivery::projectile};
  fight.projectiles.push_back({blow, shot.from, shot.velocity, flight, std::nullopt, flight.ends});
}

void show(Fight& fight, const Hit& hit) {
  if (hit.projectile && hit.technique == Technique::ordinary) {
    remove_oldest_projectile(fight, hit.by);
  }
  if (hit.outcome != Outcome::landed) return;
  Fighter& target = fight[hit.target];
  take_damage(fight, target, hit);
  add_to_meter(fight, target, hit.buildup);
  if (hit.stun > Duration::zero()) hold_stunned(fight, target, hit.stun);
  if (hit.combo > 0) fight[hit.by].combo = {.hits = hit.combo, .target = hit.target};
}

void show(Fight& fight, const AttemptBegan& began) {
  fight[began.attempt.by].attempt = began.attempt;
}

void show(Fight& fight, const AttemptSettled& settled) {
  fight[settled.attempt.by].attempt.reset();
  empty_practice_meter(fight[settled.attempt.target]);
}

void show(Fight& fight, const ComboEnded& ended) {
  fight[ended.by].combo = {};
}

void show(Fight& fight, const Charged& charged) {
  Fighter& fighter = fight[charged.who];
  fighter.charge.reset();
  if (charged.change == ChargeChange::lost) return;
  fighter.charge = Charge{.skill = charged.skill,
                          .began = fight.now,
                          .since = std::max(fight.now, fighter.stun.span.ends),
                          .full = charged.change == ChargeChange::ready};
}

void show(Fight& fight, const StanceChanged& changed) {
  auto& stance = fight[changed.who].stance;
  stance.reset();
  if (!changed.stance) return;
  const Duration lasts = fight.tuning->skills[*changed.stance].lasts;
  stance = Stance{*changed.stance, {fight.now, fight.now + lasts}};
}

void show(Fight& fight, const ConditionChanged& changed) {
  Fighter& fighter = fight[changed.who];
  switch (changed.condition) {
    case Condition::recoil: hold_stunned(fight, fighter, changed.lasts); break;
    case Condition::knocked_down: lay_down(fight, fighter, changed.lasts); break;
    case Condition::got_up: fighter.down.reset(); break;
    case Condition::died: lay_dead(fight, fighter); break;
  }
}

void show(Fight& fight, const VitalsChanged& changed) {
  Fighter& fighter = fight[changed.who];
  if (changed.cause == VitalCause::revived) make_whole(fight, fighter);
  change_vitals(fight, fighter, changed.hp, changed.stamina);
}

void show(Fight& fight, const Arrived& arrived) {
  let_in(fight, arrived);
}

void show(Fight& fight, const Swapped& swapped) {
  swap_weapons(fight, fight[swapped.who]);
}

void show(Fight& fight, const QuirkWarned& warned) {
  QuirkState& state = fight[warned.who].quirk;
  state.warned = state.fired + 1;
}

void show(Fight& fight, const QuirkFired& fired) {
  note_quirk(fight, fight[fired.who], fired);
}

void show(Fight& fight, const WaveBegan& wave) {
  note_wave(fight, wave);
}

void show(Fight& fight, const RestBegan& rest) {
  note_rest(fight, rest);
}

void show(Fight& fight, const FightEnded& ended) {
  fight.winner = ended.winner;
}

}  // namespace

void coast_to(Fight& fight, Instant time) {
  fight.now = std::max(fight.now, time);
  for (Fighter& fighter : fight.fighters) {
    Action& action = fighter.action;
    if (action.phase == Phase::startup && action.lands <= fight.now) action.phase = Phase::recovery;
    if (action.ends <= fight.now) action.phase = Phase::idle;
  }
  std::erase_if(fight.projectiles,
                [&](const Projectile& flying) { return flying.flight.ends < fight.now; });
}

bool is_about_known_fighters(const Fight& fight, const Event& event) {
  return std::visit([&](const auto& what) { return names_only_known_fighters(fight, what); },
                    event.what);
}

void reenact(Fight& fight, const Event& event) {
  coast_to(fight, event.at);
  if (!is_about_known_fighters(fight, event)) return;
  std::visit([&](const auto& what) { show(fight, what); }, event.what);
  coast_to(fight, event.at);
}

}  // namespace plusone
