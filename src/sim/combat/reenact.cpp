#include "sim/combat/reenact.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/combos.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/projectiles.hpp"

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

void remove_arrived_projectile(Fight& fight, FighterId archer) {
  const auto first = std::ranges::min_element(fight.projectiles, {}, [&](const Projectile& flying) {
    return flying.blow.by == archer ? flying.arrives : kNever;
  });
  if (first != fight.projectiles.end() && first->blow.by == archer) fight.projectiles.erase(first);
}

// The turn's end is no event, and a wound that takes no HP bleeds without one. A blow at the very
// instant comes before it.
void pass_turns(Fight& fight) {
  if (fight.winner || fight.now <= fight.turn.ends) return;
  const Duration length = fight.tuning->stamina.turn;
  const std::int64_t turns = (fight.now - kTick - fight.turn.ends) / length + 1;
  fight.turn.ends += turns * length;
  fight.turn.began = fight.turn.ends - length;
  for (Fighter& fighter : fight.fighters) {
    if (!fighter.alive()) continue;
    fighter.bleeding_turns =
        static_cast<int>(std::max<std::int64_t>(0, fighter.bleeding_turns - turns));
  }
}

void end_startup_if_due(Action& action, Instant time) {
  if (action.phase == Phase::startup && action.lands <= time) action.phase = Phase::recovery;
}

// A move that is due at that very instant waits for its own event: an earlier blow may stop it.
void coast_up_to(Fight& fight, Instant time) {
  const bool moves_on = time > fight.now;
  fight.now = std::max(fight.now, time);
  pass_turns(fight);
  for (Fighter& fighter : fight.fighters) {
    if (moves_on) fighter.earned.reset();
    Action& action = fighter.action;
    end_startup_if_due(action, fight.now - kTick);
    if (action.phase == Phase::recovery && action.ends <= fight.now) action.phase = Phase::idle;
  }
  std::erase_if(fight.projectiles,
                [&](const Projectile& flying) { return flying.flight.ends < fight.now; });
}

std::optional<FighterId> target_of_move(const Fight& fight, const MoveBegan& began) {
  const Fighter& fighter = fight[began.by];
  if (began.technique == Technique::riposte) return std::nullopt;
  const bool is_timed = began.technique == Technique::timed;
  if (began.technique != Technique::ordinary && !is_timed && fighter.attempt)
    return fighter.attempt->target;
  const Fighter* target = is_timed && fighter.earned
                              ? earned_target(fight, fighter, *fighter.earned)
                              : fight.target_of(fighter);
  return target ? std::optional(target->id) : std::nullopt;
}

// The events that the referee's own bookkeeping would send are among the stored ones already.
ComboStep count_in_combo(Fight& fight, FighterId by, FighterId target, Move move,
                         Technique technique) {
  Events unheard;
  return join_combo({fight, unheard}, fight[by], target, move, technique);
}

void show_armor_effect(Fight& fight, const Hit& hit) {
  Fighter& wearer = fight[hit.target];
  const EffectSpec* effect = fight.effect(wearer);
  if (!effect || fight[hit.by].is_companion()) return;
  Events unheard;
  soften_blow({fight, unheard}, wearer, fight[hit.by]);
  if (effect->haste > 0 && hit.damage > 0 && wearer.hp > 0) {
    wearer.effect.hasted_until = fight.now + effect->haste_lasts;
  }
}

void show(Fight& fight, const Refused& refused) {
  if (refused.reason == Refusal::busy && fight.tuning->skills[refused.skill].reflex)
    waste_reflex(fight, fight[refused.who], refused.skill);
}

// It leaves no trace of its own.
void show(Fight& /*fight*/, const EffectFired& /*fired*/) {}

void show(Fight& fight, const Order& order) {
  Fighter& fighter = fight[order.by];
  if (!fighter.alive()) return;
  if (const auto* aim = std::get_if<Aim>(&order.command)) {
    const auto& target = aim->target;
    if (!target || (fight.has(*target) && fight[*target].is_foe_of(fighter))) fighter.aim = target;
  } else if (std::holds_alternative<Swap>(order.command)) {
    fighter.wants_swap = fighter.setup.second_weapon && !fighter.wants_swap;
  }
}

void show(Fight& fight, const Moved& moved) {
  Motion& motion = fight[moved.who].motion;
  if (motion.wish != Vec2{}) motion.facing = fight.facing(fight[moved.who]);
  motion.wish = moved.velocity;
  fight.send(fight[moved.who], moved.from, moved.velocity);
}

void show(Fight& fight, const MoveBegan& began) {
  Fighter& fighter = fight[began.by];
  const std::optional<FighterId> target = target_of_move(fight, began);
  if (began.technique == Technique::timed) fighter.earned.reset();
  take_up_move(fight, fighter, began);
  aim_move(fight, fighter, target ? &fight[*target] : nullptr);
  if (target && !fight.tuning->skills[began.move].strikes() &&
      joins_combo_unstruck(fighter, began.technique)) {
    count_in_combo(fight, began.by, *target, began.move, began.technique);
  }
}

void show(Fight& fight, const Missed& missed) {
  end_startup_if_due(fight[missed.by].action, fight.now);
}

void show(Fight& fight, const Shot& shot) {
  end_startup_if_due(fight[shot.by].action, fight.now);
  const Span flight{fight.now, fight.now + shot.flight};
  const Blow blow{.by = shot.by,
                  .move = shot.move,
                  .delivery = Delivery::projectile,
                  .chain = fight[shot.by].action.chain};
  fight.projectiles.push_back({blow, shot.from, shot.velocity, flight, std::nullopt, flight.ends,
                               fight[shot.by].action.began});
}

void show(Fight& fight, const Hit& hit) {
  if (hit.projectile && hit.technique == Technique::ordinary) {
    remove_arrived_projectile(fight, hit.by);
  } else {
    end_startup_if_due(fight[hit.by].action, fight.now);
  }
  if (!fight[hit.target].reading.complete) fight[hit.target].reading.foe = hit.by;
  if (hit.outcome != Outcome::landed) return;
  Fighter& target = fight[hit.target];
  Fighter& attacker = fight[hit.by];
  ComboStep step;
  if (hit.combo > 0) {
    step = count_in_combo(fight, hit.by, hit.target, hit.move, hit.technique);
    attacker.combo.hits = hit.combo;
  }
  if (hit.technique == Technique::n_plus_two && attacker.attempt &&
      !attacker.attempt->first_attack) {
    attacker.attempt->first_attack = fight.now - attacker.attempt->began;
    attacker.attempt->verdict = Verdict::n_plus_two_half;
    ++attacker.attempt->hits;
  }
  take_damage(fight, target, hit);
  show_armor_effect(fight, hit);
  if (attacker.is_companion()) return;
  if (hit.move == Move::attack && step.earlier_hits == 0) empty_practice_meter(target);
  add_to_meter(fight, target, hit.buildup);
  if (hit.stun > Duration::zero()) hold_stunned(fight, target, hit.stun);
}

void show(Fight& fight, const AttemptBegan& began) {
  fight[began.attempt.by].attempt = began.attempt;
}

void show(Fight& fight, const AttemptSettled& settled) {
  fight[settled.attempt.by].attempt.reset();
  empty_practice_meter(fight[settled.attempt.target]);
}

void show(Fight& fight, const WindowOpened& opened) {
  fight[opened.attempt.by].openings.push_back(opened.attempt);
}

void show(Fight& fight, const WindowSettled& settled) {
  note_settled(fight, settled);
  const Attempt& attempt = settled.attempt;
  const WindowSpec& spec = fight.tuning->windows[attempt.id];
  std::optional<EarnedMove>& earned = fight[attempt.by].earned;
  if (is_success(attempt.verdict) && spec.makes_move == MakesMove::at_once && !earned) {
    earned = EarnedMove{.anchor = *spec.anchor, .target = attempt.target};
  }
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
  end_startup_if_due(fight[changed.who].action, fight.now);
  const Duration lasts = fight.tuning->skills[*changed.stance].lasts;
  stance = Stance{*changed.stance, {fight.now, fight.now + lasts}};
}

void show(Fight& fight, const ConditionChanged& changed) {
  Fighter& fighter = fight[changed.who];
  switch (changed.condition) {
    case Condition::recoil: hold_stunned(fight, fighter, changed.lasts); break;
    case Condition::knocked_down:
      lay_down(fight, fighter, changed.lasts);
      fighter.motion.driven_until =
          fight.now + std::min(fight.tuning->knockdown.throw_time, changed.lasts);
      break;
    case Condition::got_up: fighter.down.reset(); break;
    case Condition::died: lay_dead(fight, fighter); break;
    case Condition::freed: set_free(fight, fighter); break;
    case Condition::exposed: fighter.exposed_until = fight.now + changed.lasts; break;
    case Condition::reading: fighter.reading.complete = true; break;
    case Condition::lost_read: fighter.reading.complete = false; break;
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
  fight[swapped.who].wants_swap = false;
  swap_weapons(fight, fight[swapped.who]);
}

void show(Fight& fight, const QuirkWarned& warned) {
  QuirkState& state = fight[warned.who].quirk;
  state.warned = state.fired + 1;
}

void show(Fight& fight, const QuirkFired& fired) {
  note_quirk(fight, fight[fired.who], fired);
}

void show(Fight& fight, const PhaseBegan& began) {
  fight[began.who].phase = began.pattern;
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
  for (Fighter& fighter : fight.fighters) {
    end_startup_if_due(fighter.action, std::max(fight.now, time));
  }
  coast_up_to(fight, time);
}

bool is_about_known_fighters(const Fight& fight, const Event& event) {
  return std::visit([&](const auto& what) { return names_only_known_fighters(fight, what); },
                    event.what);
}

void reenact(Fight& fight, const Event& event) {
  coast_up_to(fight, event.at);
  if (!is_about_known_fighters(fight, event)) return;
  std::visit([&](const auto& what) { show(fight, what); }, event.what);
  foresee_projectiles(fight);
}

void reenact_retune(Fight& fight, SharedTuning tuning) {
  // The meter has drained at the old rate until now.
  for (Fighter& fighter : fight.fighters) add_to_meter(fight, fighter, 0);
  fight.set_tuning(std::move(tuning));
  fight.turn.ends = std::max(fight.now, fight.turn.began + fight.tuning->stamina.turn);
  for (Fighter& fighter : fight.fighters) {
    if (fighter.alive()) change_vitals(fight, fighter, 0, 0);
  }
}

void reenact_refit(Fight& fight, FighterId who, const FighterSetup& setup) {
  if (!fight.has(who)) return;
  Fighter& fighter = fight[who];
  const FighterSetup before = std::exchange(fighter.setup, setup);
  if (setup.pattern != before.pattern) fighter.phase.reset();
  fighter.setup.unit = before.unit;
  fighter.setup.side = before.side;
  fighter.setup.aid = before.aid;
  if (fighter.alive()) change_vitals(fight, fighter, 0, 0);
}

}  // namespace plusone
