#include "sim/combat/combos.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/event_effects.hpp"
#include "sim/combat/reading.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

void set_window(const Tuning& tuning, Attempt& attempt) {
  const WeaponSpec& weapon = tuning.weapons[attempt.weapon];
  attempt.window = n_plus_one_window(tuning, weapon, attempt.stun, {attempt.rank, attempt.mastery});
  attempt.cue = attempt.window ? std::optional(cue_for(tuning, *attempt.window)) : std::nullopt;
  attempt.centre = window_centre(tuning, weapon, attempt.stun);
}

Attempt attempt_after(const Fight& fight, const Fighter& attacker, const Hit& finisher) {
  const Tuning& tuning = *fight.tuning;
  Attempt attempt{.by = attacker.id,
                  .target = finisher.target,
                  .began = fight.now,
                  .weapon = fight.weapon_id(attacker),
                  .focus = fight.focus(fight[finisher.target]),
                  .critical = finisher.critical,
                  .stun = finisher.stun,
                  .mastery = attacker.setup.mastery,
                  .hits = finisher.combo};
  set_window(tuning, attempt);
  attempt.verdict = verdict_without_press(attempt.window);
  attempt.n_plus_two =
      finisher.stun > Duration::zero() && allows_n_plus_two(tuning, fight.weapon(attacker));
  return attempt;
}

}  // namespace

ComboStep join_combo(const FightContext& context, Fighter& attacker, FighterId target, Move move,
                     Technique technique) {
  Combo& combo = attacker.combo;
  if (combo.target != target || (combo.finished && technique == Technique::ordinary)) {
    end_combo(context, attacker);
  }
  combo.target = target;
  ++combo.hits;
  if (move == Move::attack) {
    const int earlier_hits = combo.chain++;
    combo.finished |= combo.chain >= context.fight.weapon(attacker).hits;
    return {earlier_hits, combo.finished};
  }
  combo.finished = false;
  const int chain = std::exchange(combo.chain, 0);
  const bool continues = is_extension(technique) && !context.tuning().n_plus_one.resets_buildup;
  return {continues ? chain : 0, false};
}

void await_next_hit(const FightContext& context, Fighter& attacker, const Hit& hit) {
  const Instant stun_ends = std::max(context.now(), context.fight[hit.target].stun.span.ends);
  const bool needs_stun = attacker.combo.finished || is_extension(hit.technique);
  attacker.combo.lasts_until =
      needs_stun ? stun_ends : std::max(stun_ends, context.now() + context.tuning().combo.timeout);
}

void end_combo(const FightContext& context, Fighter& fighter) {
  if (fighter.combo.hits == 0) return;
  if (fighter.attempt && context.now() <= fighter.attempt->began + fighter.attempt->stun) {
    fighter.attempt->interrupted = fighter.attempt->verdict == Verdict::no_press;
    settle_attempt(context, fighter);
  }
  context.emit(ComboEnded{fighter.id, fighter.combo.hits});
  const FighterId target = std::exchange(fighter.combo, {}).target;
  conclude_reading(context, context.fight[target], fighter.id);
}

void open_attempt(const FightContext& context, Fighter& attacker, const Hit& finisher) {
  settle_attempt(context, attacker);
  attacker.queue.count = 0;
  attacker.action.finisher = attacker.action.move == Move::attack;
  Attempt& attempt = attacker.attempt.emplace(attempt_after(context.fight, attacker, finisher));
  context.emit(AttemptBegan{attempt});
  if (attempt.window && attacker.pending) {
    note_press(context.tuning(), attacker, attempt, attacker.pending->intent.press.move,
               attacker.pending->pressed);
    attempt.verdict = kVerdictOnBufferedPress;
    attacker.pending->not_before = context.now() + attempt.stun;
    settle_attempt(context, attacker);
  } else if (!attempt.window && !attempt.n_plus_two) {
    settle_attempt(context, attacker);
  }
}

void note_press(const Tuning& tuning, const Fighter& fighter, Attempt& attempt, Move skill,
                Instant pressed) {
  attempt.skill = skill;
  attempt.press = judged_time(tuning.target, pressed - attempt.began);
  attempt.rank = fighter.setup.ranks[skill];
  set_window(tuning, attempt);
}

Instant attempt_deadline(const Tuning& tuning, const Attempt& attempt) {
  const bool can_be_late = attempt.verdict == Verdict::no_press;
  const Duration grace = can_be_late ? tuning.n_plus_one.late_grace : Duration::zero();
  return attempt.began + attempt.stun + grace + kTick;
}

void settle_attempt(const FightContext& context, Fighter& fighter) {
  if (!fighter.attempt) return;
  announce_verdict(context, *fighter.attempt);
  fighter.attempt.reset();
}

void announce_verdict(const FightContext& context, const Attempt& attempt) {
  context.emit(AttemptSettled{attempt});
  spoil_reading(context, attempt);
  empty_practice_meter(context.fight[attempt.target]);
}

}  // namespace plusone
