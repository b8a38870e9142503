#include "analysis/lab/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::lab {
namespace {

constexpr std::int64_t kMeritSteps = 1000;

// Fighters are in the order of their arrival, so one pass joins their spans.
Duration time_with_foes(const Fight& fight) {
  Duration total{};
  Instant covered = kStart;
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.side() != Side::enemy) continue;
    const Instant until = std::max(covered, fighter.died.value_or(fight.now));
    total += std::max(Duration::zero(), until - std::max(covered, fighter.arrived));
    covered = until;
  }
  return total;
}

// How much of the opposition is still to be beaten, from 0 to 1. Each wave counts alike.
double work_left(const Fight& fight) {
  const Instant since = fight.waves ? fight.waves->began : kStart;
  double left = 0;
  double whole = 0;
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.side() != Side::enemy || (!fighter.alive() && fighter.arrived < since)) continue;
    left += fighter.hp;
    whole += fight.max_hp(fighter);
  }
  const double present = whole > 0 ? left / whole : 0;
  if (!fight.waves) return present;
  const int stages = fight.waves->total + 1;
  return (stages - fight.waves->number + present) / stages;
}

// Wins by the health that is left, above unfinished runs, above losses by how near they came.
std::int64_t fight_merit(const Fight& fight) {
  const auto steps = [](double share) { return std::llround(share * kMeritSteps); };
  if (fight.winner == Side::player) return kMeritSteps + steps(fight.health_share(fight.player()));
  return (fight.winner ? -2 * kMeritSteps : 0) - steps(work_left(fight));
}

std::int64_t practice_merit(const RunOutcome& outcome) {
  const std::int64_t successes =
      outcome.shares[Share::n_plus_one].part + outcome.shares[Share::n_plus_two].part;
  return kMeritSteps * successes / std::max<std::int64_t>(1, outcome.finishers);
}

}  // namespace

std::optional<Failure> failure_of(const Attempt& attempt) {
  switch (attempt.verdict) {
    case Verdict::extended:
    case Verdict::n_plus_two: return std::nullopt;
    case Verdict::n_plus_two_half: return Failure::n_plus_two_missed;
    case Verdict::early: return Failure::early;
    case Verdict::late: return Failure::late;
    case Verdict::not_charged: return Failure::not_charged;
    case Verdict::cooldown: return Failure::cooldown;
    case Verdict::no_stamina: return Failure::no_stamina;
    case Verdict::out_of_range: return Failure::out_of_range;
    case Verdict::no_window:
    case Verdict::no_press: break;
  }
  if (attempt.interrupted) return Failure::interrupted;
  if (attempt.first_attack) return Failure::n_plus_two_missed;
  return attempt.verdict == Verdict::no_window ? Failure::no_window : Failure::no_press;
}

void Scorer::add(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto* hit = event.as<Hit>()) {
      count(*hit);
      time_locks(event.at, *hit);
    } else if (const auto* condition = event.as<ConditionChanged>()) {
      time_locks(event.at, *condition);
    } else if (const auto* settled = event.as<AttemptSettled>()) {
      count(settled->attempt);
    } else if (const auto* closed = event.as<WindowSettled>()) {
      count(*closed);
    } else if (const auto* change = event.as<VitalsChanged>()) {
      count(*change);
    }
  }
}

void Scorer::count(const Hit& hit) {
  if (hit.outcome != Outcome::landed) return;
  auto& figures = outcome_.figures;
  const int wounds = hit.wound == Wound::none ? 0 : 1;
  if (hit.by == kPlayer) {
    figures[Figure::damage_dealt] += hit.damage;
    figures[Figure::wounds_dealt] += wounds;
    outcome_.longest_combo = std::max(outcome_.longest_combo, hit.combo);
  }
  if (hit.target != kPlayer) return;
  figures[Figure::damage_taken] += hit.damage;
  figures[Figure::stamina_drained] += hit.drain;
  figures[Figure::wounds_taken] += wounds;
  if (hit.damage == 0) return;
  last_harm_ = Defeat::foe;
  last_striker_ = hit.by;
}

void Scorer::count(const Attempt& attempt) {
  if (attempt.by != kPlayer) return;
  ++outcome_.finishers;
  if (const auto failure = failure_of(attempt)) ++outcome_.failures[*failure];
  auto& shares = outcome_.shares;
  const bool extended = attempt.verdict == Verdict::extended;
  if (attempt.press) shares[Share::n_plus_one].add(extended);
  if (extended) shares[Share::perfect].add(attempt.perfect);
  if (attempt.first_attack) shares[Share::n_plus_two].add(attempt.verdict == Verdict::n_plus_two);
}

void Scorer::count(const WindowSettled& settled) {
  const Attempt& attempt = settled.attempt;
  if (attempt.by != kPlayer || attempt.id != window_ || !attempt.press) return;
  outcome_.shares[Share::window].add(is_success(attempt.verdict));
}

void Scorer::count(const VitalsChanged& change) {
  if (change.who != kPlayer || change.hp >= 0) return;
  outcome_.figures[Figure::damage_taken] -= change.hp;
  if (change.cause == VitalCause::bleeding) last_harm_ = Defeat::bleeding;
  if (change.cause == VitalCause::burning) last_harm_ = Defeat::burning;
  if (change.cause == VitalCause::reflected) last_harm_ = Defeat::reflection;
}

void Scorer::time_locks(Instant at, const Hit& hit) {
  const bool stuns = hit.stun > Duration::zero();
  if (hit.target == kPlayer) {
    if (!hit.projectile) lock_dealt_.release(hit.by, at);
    if (stuns) lock_suffered_.hold(kPlayer, at, hit.stun);
  } else if (hit.by == kPlayer) {
    if (!hit.projectile) lock_suffered_.release(kPlayer, at);
    if (hit.combo == 0) return;
    last_victim_ = hit.target;
    if (stuns) lock_dealt_.hold(hit.target, at, hit.stun);
  }
}

void Scorer::time_locks(Instant at, const ConditionChanged& change) {
  if (change.who != kPlayer && change.who != last_victim_) return;
  LockTimer& timer = change.who == kPlayer ? lock_suffered_ : lock_dealt_;
  if (change.condition == Condition::recoil) timer.hold(change.who, at, change.lasts);
  if (change.condition == Condition::freed || change.condition == Condition::died ||
      change.condition == Condition::knocked_down)
    timer.release(change.who, at);
}

RunOutcome Scorer::finish(const Fight& fight, bool practice) const {
  const Fighter& player = fight.player();
  RunOutcome outcome = outcome_;
  outcome.shares[Share::window] = outcome.shares[share_for(window_)];
  outcome.simulated = fight.now - kStart;
  outcome.longest_lock = lock_dealt_.longest(fight.now);
  outcome.longest_lock_suffered = lock_suffered_.longest(fight.now);
  outcome.figures[Figure::length] =
      std::chrono::round<std::chrono::milliseconds>(time_with_foes(fight)).count();
  outcome.figures[Figure::hp_left] = player.hp;
  outcome.figures[Figure::stamina_spent] = player.stamina_spent;
  outcome.figures[Figure::knockdowns_taken] = player.times_knocked_down;
  outcome.shares[Share::win].add(fight.winner == Side::player);
  outcome.shares[Share::unfinished].add(!fight.winner);
  if (fight.winner == Side::enemy) {
    const bool by_boss = last_harm_ == Defeat::foe && fight.unit(fight[last_striker_]).boss;
    outcome.defeat = by_boss ? Defeat::boss : last_harm_;
  }
  outcome.merit = practice ? practice_merit(outcome) : fight_merit(fight);
  return outcome;
}

}  // namespace plusone::lab
