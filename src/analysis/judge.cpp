#include "analysis/judge.hpp"

#include <fmt/format.h>

#include "rules/tunables.hpp"

namespace plusone::analysis {
namespace {

void fill_in(Tuning& tuning, const TimingValues& values) {
  tuning.stun = values.stun;
  tuning.critical = values.critical;
  tuning.n_plus_one = values.n_plus_one;
  tuning.n_plus_two = values.n_plus_two;
  tuning.cue = values.cue;
}

Proficiency proficiency_of(const Attempt& attempt) {
  return {attempt.rank, attempt.mastery};
}

// An edit may have been valid by itself, and yet not with the values that an attempt was made
// under.
void check_order(const NPlusOneRules& rules) {
  if (rules.start <= rules.end) return;
  throw TuningError("n_plus_one.end",
                    fmt::format("with an attempt's own values the window would end at {:g}, "
                                "before it starts at {:g}",
                                rules.end, rules.start));
}

// Whether the rules treat the two attempts' presses alike.
bool same_marks(const Tuning& before, const Tuning& after, const Attempt& was, Duration stun) {
  const auto marks = [&was](const Tuning& tuning, Duration length) {
    return std::tuple(length, n_plus_one_window(tuning, length, proficiency_of(was)),
                      perfect_window(tuning, length), tuning.n_plus_one.late_grace,
                      tuning.cue.green, tuning.cue.red,
                      n_plus_two_window(tuning, length, NPlusTwoHit::first),
                      n_plus_two_window(tuning, length, NPlusTwoHit::second));
  };
  return marks(before, was.stun) == marks(after, stun);
}

bool allows_second_hit(const Tuning& tuning, const TimingValues& values) {
  return allows_n_plus_two(tuning, WeaponSpec{.speed_class = values.speed_class});
}

}  // namespace

Attempt Judge::under(const Trial& trial, const TimingValues& values, Assumption assumption) {
  check_order(values.n_plus_one);
  fill_in(before_, trial.values);
  fill_in(after_, values);
  const Attempt& was = trial.attempt;
  // Without a window or N+2, the game took no note of any press.
  if (!was.window && !was.n_plus_two) return was;

  Attempt now = was;
  now.focus = std::max(0.0, was.focus + (values.unit_focus - trial.values.unit_focus));
  const Duration stun = stun_time(after_, values.weapon_stun, now.focus, was.critical);
  // What the changes leave alone keeps its stored result, even if the rules have changed since.
  if (stun != stun_time(before_, trial.values.weapon_stun, was.focus, was.critical))
    now.stun = stun;
  const bool allowed = allows_second_hit(after_, values);
  if (allowed == allows_second_hit(before_, trial.values) &&
      same_marks(before_, after_, was, now.stun)) {
    return was;
  }

  now.n_plus_two = allowed && now.stun > Duration::zero();
  now.window = n_plus_one_window(after_, now.stun, proficiency_of(was));
  now.cue = now.window ? std::optional(cue_for(after_, *now.window)) : std::nullopt;
  now.centre = window_centre(after_, now.stun);
  judge_skill(trial, assumption, now);
  judge_attacks(was, assumption, now);
  return now;
}

Duration Judge::head_start(const Trial& trial) {
  fill_in(after_, trial.values);
  after_.n_plus_one.start = after_.n_plus_one.end = 1;
  const auto window = n_plus_one_window(after_, trial.attempt.stun, proficiency_of(trial.attempt));
  return window ? window->width() : Duration::zero();
}

void Judge::judge_skill(const Trial& trial, Assumption assumption, Attempt& now) const {
  const Attempt& was = trial.attempt;
  now.verdict = now.window ? Verdict::no_press : Verdict::no_window;
  now.perfect = false;
  if (!was.press) return;
  if (assumption == Assumption::follow) now.press = now.centre + (*was.press - was.centre);
  if (!now.window) return;

  const Verdict timing = judge_timing(after_, now.stun, proficiency_of(was), *now.press);
  if (timing == Verdict::extended) {
    now.verdict = trial.obstacle.value_or(timing);
  } else if (trial.obstacle != Verdict::not_charged) {
    // Outside the window, an uncharged skill's key only starts its charge.
    now.verdict = timing;
  }
  now.perfect =
      now.verdict == Verdict::extended && perfect_window(after_, now.stun).contains(*now.press);
}

void Judge::judge_attacks(const Attempt& was, Assumption assumption, Attempt& now) const {
  const auto lands = [&](std::optional<Duration>& press, NPlusTwoHit hit, bool landed) {
    if (!now.n_plus_two) press.reset();
    if (!press) return false;
    const Window old_window = n_plus_two_window(before_, was.stun, hit);
    const Window window = n_plus_two_window(after_, now.stun, hit);
    const bool out_of_reach = !landed && old_window.contains(*press);
    if (assumption == Assumption::follow) *press += window.middle() - old_window.middle();
    return !out_of_reach && window.contains(*press);
  };
  const bool had_both = was.verdict == Verdict::n_plus_two;
  const bool had_first = had_both || was.verdict == Verdict::n_plus_two_half;
  const bool first = lands(now.first_attack, NPlusTwoHit::first, had_first);
  const bool second = lands(now.second_attack, NPlusTwoHit::second, had_both);
  if (!first) return;
  now.verdict = second ? Verdict::n_plus_two : Verdict::n_plus_two_half;
  now.perfect = false;
}

}  // namespace plusone::analysis
