#include "analysis/stats/press_replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sim/ai/window_play.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/extensions.hpp"
#include "sim/rules/tunables.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::analysis {
namespace {

// An edit may have been valid by itself, and yet not with the values that an attempt was made
// under.
void check_order(const Tuning& tuning, const Attempt& attempt) {
  const WeaponSpec& weapon = tuning.weapons[attempt.weapon];
  const EdgePair edges = edges_of(tuning, attempt.id, &weapon);
  if (edges.start <= edges.end) return;
  throw TuningError(edge_keys(tuning, attempt.id, &weapon).second,
                    fmt::format("with an attempt's own values the window would end at {:g}, "
                                "before it starts at {:g}",
                                edges.end, edges.start));
}

Duration full_stun_of(const AttemptRecord& record, const Tuning& tuning) {
  const OpeningCause& cause = record.attempt.cause;
  if (cause.move != Move::attack) return tuning.skills[cause.move].stun;
  const WeaponSpec& weapon = tuning.weapons[record.blow->attacker.weapon_in_hand(tuning)];
  return cause.finisher ? finisher_stun(weapon)
                        : chain_hit(tuning, weapon, record.blow->chain).stun;
}

// The weapon, the Focus and the span, as the fight's own rules work them out.
Timing anchor_under(const AttemptRecord& record, const Tuning& tuning) {
  const OpeningBlow& blow = *record.blow;
  const Attempt& was = record.attempt;
  const WindowSpec& spec = tuning.windows[was.id];
  const FighterSetup& owner = spec.anchor == WindowAnchor::own_hit ? blow.attacker : blow.target;
  Timing timing{.weapon = owner.weapon_in_hand(tuning), .focus = was.focus, .stun = was.stun};
  // No span moves a window in seconds.
  if (spec.measure == EdgeMeasure::seconds) return timing;
  if (spec.anchor == WindowAnchor::fall) {
    timing.stun = tuning.knockdown.lying;
    return timing;
  }
  // The pointer owns nothing: the fight does not outlive this call.
  const Fight fight(SharedTuning(SharedTuning(), &tuning), {}, 0);
  Fighter target{.setup = blow.target, .wounds = blow.wounds};
  target.stun = {.span = {.ends = fight.now}, .locked_since = fight.now - blow.locked_for};
  if (blow.exposed) target.exposed_until = kNever;
  timing.focus = fight.focus(target);
  const Duration full = stun_time(tuning, full_stun_of(record, tuning), timing.focus, was.critical);
  timing.stun = stun_suffered(fight, target, full, StunKind::closing);
  return timing;
}

// What the changes leave alone keeps its stored length, even if the rules have changed since.
bool keeps_its_span(const AttemptRecord& record, Duration changed) {
  const Attempt& was = record.attempt;
  const Tuning& own = *record.blow->tuning;
  const Duration by_the_rules = anchor_under(record, own).stun;
  const bool was_immune = was.stun == Duration::zero() && by_the_rules > Duration::zero();
  const bool lost_its_stun =
      record.blow->felled && own.windows[was.id].anchor != WindowAnchor::fall;
  return changed == by_the_rules || was_immune || lost_its_stun;
}

void lay_out_extensions(Timing& timing, const Attempt& was, const Tuning& at_anchor,
                        const Tuning& at_press) {
  const WeaponSpec& weapon = at_press.weapons[timing.weapon];
  timing.window = n_plus_one_window(at_press, weapon, timing.stun, {was.rank, was.mastery});
  if (timing.window) timing.perfect = perfect_window(at_press, weapon, timing.stun);
  if (timing.stun > Duration::zero() &&
      allows_n_plus_two(at_anchor, at_anchor.weapons[timing.weapon])) {
    timing.n_plus_two = {n_plus_two_window(at_press, weapon, timing.stun, NPlusTwoHit::first),
                         n_plus_two_window(at_press, weapon, timing.stun, NPlusTwoHit::second)};
  }
}

// For a recording whose attempt has a press and names no skill.
Move skill_taken_for_granted(const AttemptRecord& record) {
  return main_skill(*record.tuning, record.tuning->units[record.blow->attacker.unit])
      .value_or(Move::attack);
}

// Every press at the opening, whether the fight took note of it or not.
std::vector<Keystroke> keystrokes_of(const AttemptRecord& record) {
  const Attempt& was = record.attempt;
  std::vector<Keystroke> keys;
  const auto add_attack = [&](std::optional<Duration> after, Duration delay, NPlusTwoHit hit,
                              bool landed) {
    if (!after) return;
    keys.push_back({*after - delay, Move::attack});
    if (!landed && judge_n_plus_two(*record.tuning, weapon_of(record), was.stun, hit, *after)) {
      keys.back().obstacle = Verdict::out_of_range;
    }
  };
  const bool both = was.verdict == Verdict::n_plus_two;
  add_attack(was.first_attack, record.delays.first_attack, NPlusTwoHit::first,
             both || was.verdict == Verdict::n_plus_two_half);
  add_attack(was.second_attack, record.delays.second_attack, NPlusTwoHit::second, both);
  keys.insert(keys.end(), record.unjudged.begin(), record.unjudged.end());
  if (was.press) {
    keys.push_back({real_press(record), was.skill.value_or(skill_taken_for_granted(record)),
                    was.rank, record.obstacle, record.held});
  }
  std::ranges::stable_sort(keys, {}, &Keystroke::after);
  return keys;
}

// One attempt while its presses are made again.
class PressReplay {
 public:
  PressReplay(const AttemptRecord& was, AttemptRecord& now, Assumption assumption)
      : was_(&was), now_(&now), follows_(assumption == Assumption::follow) {}

  // Returns whether the attempt has taken note of the press.
  bool press(const Keystroke& key) {
    if (is_settled_) return false;
    const bool for_n_plus_two = key.move == Move::attack && !is_declared(now_->attempt.id);
    return for_n_plus_two ? press_attack(key) : press_for_window(key);
  }

 private:
  // How much later someone who follows the window aims now than then.
  Duration shift(Window then, Duration old_centre, Window now, Duration centre) const {
    if (!follows_) return {};
    return aim_at(now_->tuning->target, now, centre) -
           aim_at(was_->tuning->target, then, old_centre);
  }

  bool press_attack(const Keystroke& key) {
    Attempt& attempt = now_->attempt;
    const auto hit = next_n_plus_two_hit(attempt);
    if (!attempt.n_plus_two || !hit) return false;
    const Window window = n_plus_two_window(*now_->tuning, weapon_of(*now_), attempt.stun, *hit);
    Duration after = key.after;
    if (was_->attempt.n_plus_two) {
      const Window old =
          n_plus_two_window(*was_->tuning, weapon_of(*was_), was_->attempt.stun, *hit);
      after += shift(old, old.middle(), window, window.middle());
    }
    if (after > attempt.stun) return false;
    const Duration judged = judged_time(now_->tuning->target, after);
    const bool first = hit == NPlusTwoHit::first;
    (first ? attempt.first_attack : attempt.second_attack) = judged;
    (first ? now_->delays.first_attack : now_->delays.second_attack) = judged - after;
    attempt.verdict =
        judge_n_plus_two(*now_->tuning, weapon_of(*now_), attempt.stun, *hit, judged, key.obstacle)
            .value_or(attempt.verdict);
    return true;
  }

  std::optional<Ruling> ruling_on(const Keystroke& key, Duration after, Duration judged) const {
    const Attempt& attempt = now_->attempt;
    if (attempt.verdict != Verdict::no_press) return std::nullopt;
    if (!is_declared(attempt.id)) {
      return judge_skill(*now_->tuning, weapon_of(*now_), attempt.stun, {key.rank, attempt.mastery},
                         judged, key.obstacle);
    }
    const WindowSpec& spec = now_->tuning->windows[attempt.id];
    const bool incoming = spec.anchor == WindowAnchor::incoming;
    if (after < Duration::zero() && !incoming) return std::nullopt;
    // A press that has moved to before the blow is no longer made in that blow's stun.
    const bool outran_stun = incoming && after <= Duration::zero() && key.after > Duration::zero();
    const auto verdict =
        judge_declared(spec, *attempt.window, judged, key.held && !outran_stun, key.obstacle);
    return verdict ? std::optional(Ruling{*verdict}) : std::nullopt;
  }

  bool press_for_window(const Keystroke& key) {
    Attempt& attempt = now_->attempt;
    const Attempt& was = was_->attempt;
    Duration after = key.after;
    // Nobody can follow a window that was not there.
    if (was.window) {
      after += shift(*was.window, was.centre, attempt.window.value_or(*was.window), attempt.centre);
    }
    const Duration judged = judged_time(now_->tuning->target, after);
    const std::optional<Ruling> ruling = ruling_on(key, after, judged);
    // An attempt stays one, so that a failure cannot raise the rate by dropping out.
    if (!ruling && (!was.press || key.after != real_press(*was_))) return false;
    attempt.skill = key.move;
    attempt.press = judged;
    attempt.rank = key.rank;
    now_->delays.press = judged - after;
    now_->obstacle = key.obstacle;
    now_->held = key.held;
    if (!ruling) return true;
    attempt.verdict = ruling->verdict;
    attempt.perfect = ruling->perfect;
    is_settled_ = true;
    return true;
  }

  const AttemptRecord* was_;
  AttemptRecord* now_;
  bool follows_;
  bool is_settled_ = false;
};

// The attempt at its anchor.
Attempt unpressed(const Attempt& was, const Timing& timing, const Tuning& tuning) {
  const Duration centre = is_declared(was.id)
                              ? timing.window.value_or(was.window.value_or(Window{})).middle()
                              : window_centre(tuning, tuning.weapons[timing.weapon], timing.stun);
  return {.by = was.by,
          .target = was.target,
          .began = was.began,
          .weapon = timing.weapon,
          .focus = timing.focus,
          .critical = was.critical,
          .stun = timing.stun,
          .window = timing.window,
          .cue = timing.cue,
          .centre = centre,
          .mastery = was.mastery,
          .verdict = verdict_without_press(timing.window),
          .hits = was.hits,
          .interrupted = was.interrupted,
          .n_plus_two = timing.n_plus_two.has_value(),
          .id = was.id,
          .cause = was.cause};
}

}  // namespace

Timing timing_under(const AttemptRecord& record, const Tuning& at_anchor, const Tuning& at_press) {
  const Attempt& was = record.attempt;
  const Tuning& own = *record.blow->tuning;
  // From another anchor the presses were never timed.
  const bool is_same_window = at_press.windows[was.id].anchor == own.windows[was.id].anchor;
  const Tuning& rules = is_same_window ? at_press : own;
  Timing timing = anchor_under(record, is_same_window ? at_anchor : own);
  if (keeps_its_span(record, timing.stun)) timing.stun = was.stun;

  if (!is_declared(was.id)) {
    lay_out_extensions(timing, was, at_anchor, at_press);
  } else if (rules.windows[was.id].enabled) {
    timing.window = window_of(rules, was.id, rules.weapons[timing.weapon], timing.stun);
  }
  if (timing.window) {
    timing.cue = cue_for(rules, *timing.window);
    timing.grace = is_declared(was.id) ? rules.windows[was.id].grace : rules.n_plus_one.late_grace;
  }
  if (timing.window || timing.n_plus_two) {
    timing.fps = rules.target.fps;
    timing.lag = rules.target.lag;
  }
  return timing;
}

AttemptRecord replayed_under(const AttemptRecord& record, const Tuning& at_anchor,
                             const SharedTuning& at_press, Assumption assumption) {
  check_order(*at_press, record.attempt);
  AttemptRecord now = record;
  now.tuning = at_press;
  const Timing timing = timing_under(record, at_anchor, *at_press);
  if (timing == timing_under(record, *record.blow->tuning, *record.tuning)) return now;

  Attempt& attempt = now.attempt = unpressed(record.attempt, timing, *at_press);
  now.weapon = at_anchor.weapons[timing.weapon].name;
  now.unjudged.clear();
  now.delays = {};
  PressReplay presses(record, now, assumption);
  for (const Keystroke& key : keystrokes_of(record)) {
    if (!presses.press(key)) now.unjudged.push_back(key);
  }
  if (is_declared(attempt.id)) return now;
  attempt.window =
      n_plus_one_window(*at_press, weapon_of(now), attempt.stun, {attempt.rank, attempt.mastery});
  if (attempt.window) attempt.cue = cue_for(*at_press, *attempt.window);
  return now;
}

}  // namespace plusone::analysis
