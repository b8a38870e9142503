#include "analysis/stats/press_replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/combat/conditions.hpp"
#include "sim/combat/extensions.hpp"
#include "sim/rules/tunables.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

// An edit may have been valid by itself, and yet not with the values that an attempt was made
// under.
void check_order(const NPlusOneRules& rules) {
  if (rules.start <= rules.end) return;
  throw TuningError("n_plus_one.end",
                    fmt::format("with an attempt's own values the window would end at {:g}, "
                                "before it starts at {:g}",
                                rules.end, rules.start));
}

// The weapon, the Focus and the stun, as the fight's own rules work them out.
Timing finisher_under(const AttemptRecord& record, const Tuning& tuning) {
  const Finisher& finisher = *record.finisher;
  // The pointer owns nothing: the fight does not outlive this call.
  const Fight fight(SharedTuning(SharedTuning(), &tuning), {}, 0);
  Fighter target{.setup = finisher.target, .wounds = finisher.wounds};
  target.stun = {.span = {.ends = fight.now}, .locked_since = fight.now - finisher.locked_for};
  Timing timing{.weapon = finisher.attacker.weapon_in_hand(tuning), .focus = fight.focus(target)};
  const Duration full = stun_time(tuning, finisher_stun(tuning.weapons[timing.weapon]),
                                  timing.focus, record.attempt.critical);
  timing.stun = stun_suffered(fight, target, full, StunKind::closing);
  return timing;
}

// For a recording whose attempt has a press and names no skill.
Move skill_taken_for_granted(const AttemptRecord& record) {
  return main_skill(*record.tuning, record.tuning->units[record.finisher->attacker.unit])
      .value_or(Move::attack);
}

// Every press after the finisher, whether the fight took note of it or not.
std::vector<Keystroke> keystrokes_of(const AttemptRecord& record) {
  const Attempt& was = record.attempt;
  std::vector<Keystroke> keys;
  const auto add_attack = [&](std::optional<Duration> after, NPlusTwoHit hit, bool landed) {
    if (!after) return;
    keys.push_back({*after, Move::attack});
    if (!landed && judge_n_plus_two(*record.tuning, weapon_of(record), was.stun, hit, *after)) {
      keys.back().obstacle = Verdict::out_of_range;
    }
  };
  const bool both = was.verdict == Verdict::n_plus_two;
  add_attack(was.first_attack, NPlusTwoHit::first, both || was.verdict == Verdict::n_plus_two_half);
  add_attack(was.second_attack, NPlusTwoHit::second, both);
  keys.insert(keys.end(), record.unjudged.begin(), record.unjudged.end());
  if (was.press) {
    keys.push_back({*was.press, was.skill.value_or(skill_taken_for_granted(record)), was.rank,
                    record.obstacle});
  }
  std::ranges::stable_sort(keys, {}, &Keystroke::after);
  return keys;
}

// One attempt while its presses are made again.
class PressReplay {
 public:
  PressReplay(const AttemptRecord& was, AttemptRecord& now, Assumption assumption)
      : was_(&was), now_(&now), follows_(assumption == Assumption::follow) {}

  // Each returns whether the attempt has taken note of the press.
  bool press_attack(const Keystroke& key) {
    Attempt& attempt = now_->attempt;
    const auto hit = next_n_plus_two_hit(attempt);
    if (!attempt.n_plus_two || !hit || is_settled_) return false;
    const Window window = n_plus_two_window(*now_->tuning, weapon_of(*now_), attempt.stun, *hit);
    Duration after = key.after;
    if (follows_ && was_->attempt.n_plus_two) {
      after +=
          window.middle() -
          n_plus_two_window(*was_->tuning, weapon_of(*was_), was_->attempt.stun, *hit).middle();
    }
    if (after > attempt.stun) return false;
    (hit == NPlusTwoHit::first ? attempt.first_attack : attempt.second_attack) = after;
    attempt.verdict =
        judge_n_plus_two(*now_->tuning, weapon_of(*now_), attempt.stun, *hit, after, key.obstacle)
            .value_or(attempt.verdict);
    return true;
  }

  bool press_skill(const Keystroke& key) {
    Attempt& attempt = now_->attempt;
    if (is_settled_) return false;
    // Nobody can follow a window that was not there.
    const bool moves = follows_ && was_->attempt.window.has_value();
    const Duration after = moves ? key.after + attempt.centre - was_->attempt.centre : key.after;
    std::optional<Ruling> ruling;
    if (attempt.verdict == Verdict::no_press) {
      ruling = judge_skill(*now_->tuning, weapon_of(*now_), attempt.stun,
                           {key.rank, attempt.mastery}, after, key.obstacle);
    }
    // An attempt stays one, so that a failure cannot raise the rate by dropping out.
    if (!ruling && key.after != was_->attempt.press) return false;
    attempt.skill = key.move;
    attempt.press = after;
    attempt.rank = key.rank;
    now_->obstacle = key.obstacle;
    if (!ruling) return true;
    attempt.verdict = ruling->verdict;
    attempt.perfect = ruling->perfect;
    is_settled_ = true;
    return true;
  }

 private:
  const AttemptRecord* was_;
  AttemptRecord* now_;
  bool follows_;
  bool is_settled_ = false;
};

// The attempt at its finisher's landing.
Attempt unpressed(const Attempt& was, const Timing& timing, const Tuning& tuning) {
  return {.by = was.by,
          .target = was.target,
          .began = was.began,
          .weapon = timing.weapon,
          .focus = timing.focus,
          .critical = was.critical,
          .stun = timing.stun,
          .centre = window_centre(tuning, tuning.weapons[timing.weapon], timing.stun),
          .mastery = was.mastery,
          .verdict = verdict_without_press(timing.window),
          .hits = was.hits,
          .interrupted = was.interrupted,
          .n_plus_two = timing.n_plus_two.has_value()};
}

}  // namespace

Timing timing_under(const AttemptRecord& record, const Tuning& at_finisher,
                    const Tuning& at_press) {
  const Attempt& was = record.attempt;
  Timing timing = finisher_under(record, at_finisher);
  const Duration own = finisher_under(record, *record.finisher->tuning).stun;
  const bool was_immune = was.stun == Duration::zero() && own > Duration::zero();
  // What the changes leave alone keeps its stored length, even if the rules have changed since.
  if (timing.stun == own || was_immune || record.finisher->felled) timing.stun = was.stun;

  const WeaponSpec& weapon = at_press.weapons[timing.weapon];
  timing.window = n_plus_one_window(at_press, weapon, timing.stun, {was.rank, was.mastery});
  if (timing.window) {
    timing.perfect = perfect_window(at_press, weapon, timing.stun);
    timing.cue = cue_for(at_press, *timing.window);
    timing.late_grace = at_press.n_plus_one.late_grace;
  }
  if (timing.stun > Duration::zero() &&
      allows_n_plus_two(at_finisher, at_finisher.weapons[timing.weapon])) {
    timing.n_plus_two = {n_plus_two_window(at_press, weapon, timing.stun, NPlusTwoHit::first),
                         n_plus_two_window(at_press, weapon, timing.stun, NPlusTwoHit::second)};
  }
  return timing;
}

AttemptRecord replayed_under(const AttemptRecord& record, const Tuning& at_finisher,
                             const SharedTuning& at_press, Assumption assumption) {
  check_order(at_press->n_plus_one);
  AttemptRecord now = record;
  now.tuning = at_press;
  const Timing timing = timing_under(record, at_finisher, *at_press);
  if (timing == timing_under(record, *record.finisher->tuning, *record.tuning)) return now;

  Attempt& attempt = now.attempt = unpressed(record.attempt, timing, *at_press);
  now.weapon = at_finisher.weapons[timing.weapon].name;
  now.unjudged.clear();
  PressReplay presses(record, now, assumption);
  for (const Keystroke& key : keystrokes_of(record)) {
    const bool noted =
        key.move == Move::attack ? presses.press_attack(key) : presses.press_skill(key);
    if (!noted) now.unjudged.push_back(key);
  }
  attempt.window =
      n_plus_one_window(*at_press, weapon_of(now), attempt.stun, {attempt.rank, attempt.mastery});
  if (attempt.window) attempt.cue = cue_for(*at_press, *attempt.window);
  return now;
}

}  // namespace plusone::analysis
