#include "analysis/lab/drill.hpp"

#include <algorithm>
#include <utility>

#include "analysis/lab/scoring.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/match/match.hpp"
#include "sim/rules/streams.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

// Lets a mistimed Smash land before the run ends.
constexpr Duration kFollowThrough = 1s;
// Errors beyond it rank alike.
constexpr std::chrono::milliseconds kWorstError = 2s;

template <class Kind>
std::optional<Attempt> first_attempt(const Events& events) {
  for (const Event& event : events) {
    const Kind* found = event.as<Kind>();
    if (found && found->attempt.by == kPlayer) return found->attempt;
  }
  return std::nullopt;
}

// The chain is played once without a press, to learn when it ends and how long it stuns: a shot
// has its flight, and a critical hit moves the window. A press may then fall before the hit too.
std::optional<Attempt> rehearse(const RunSetup& drill, const Setup& setup, Events& events) {
  Match match(drill.tuning, setup);
  events.clear();
  while (!match.over() && match.now() < kStart + drill.time_limit) {
    match.play_until(match.now() + 1s, events);
    if (const auto finisher = first_attempt<AttemptBegan>(events)) return finisher;
  }
  return std::nullopt;
}

struct Presses {
  // From the finisher.
  Duration last{};
  Duration largest_error{};
};

Presses add_presses(const RunSetup& drill, const Attempt& finisher, const BotProfile& hands,
                    Setup& setup) {
  const Tuning& tuning = *drill.tuning;
  Random random(setup.seed, kHandStream);
  Presses presses;
  const auto aim = [&](Move move, Duration mark) {
    const Duration error = hands.bias + scaled(hands.spread, random.normal());
    presses = {mark + error, std::max(presses.largest_error, std::chrono::abs(error))};
    setup.steps.push_back({.press = {move}, .at = std::max(kStart, finisher.began + presses.last)});
  };
  if (drill.activity == Activity::drill) {
    const FighterSetup& player = setup.fighters.front();
    if (player.charged && finisher.window) {
      aim(*player.charged, aim_at(tuning.target, *finisher.window, finisher.centre));
    } else if (player.charged) {
      aim(*player.charged, finisher.centre);
    }
    return presses;
  }
  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    const Window window =
        n_plus_two_window(tuning, tuning.weapons[finisher.weapon], finisher.stun, hit);
    aim(Move::attack, aim_at(tuning.target, window, window.middle()));
  }
  return presses;
}

// From the events of the rehearsal.
std::optional<NoWindow> missing_window(const RunSetup& drill,
                                       const std::optional<Attempt>& finisher,
                                       const Events& events) {
  bool knocked_down = false;
  std::size_t landed = 0;
  for (const Event& event : events) {
    const Hit* hit = event.as<Hit>();
    if (!hit || hit->by != kPlayer || hit->outcome != Outcome::landed) continue;
    ++landed;
    knocked_down = knocked_down || hit->knockdown;
  }
  if (!finisher) {
    if (knocked_down) return NoWindow::chain_knocked_down;
    return landed < drill.setup.steps.size() ? NoWindow::chain_missed : NoWindow::chain_timed_out;
  }
  const Tuning& tuning = *drill.tuning;
  if (drill.activity == Activity::drill) {
    if (!tuning.n_plus_one.enabled) return NoWindow::n_plus_one_off;
  } else if (!allows_n_plus_two(tuning, tuning.weapons[finisher->weapon])) {
    return tuning.n_plus_two.enabled ? NoWindow::slow_weapon : NoWindow::n_plus_two_off;
  }
  if (finisher->stun > Duration::zero()) return std::nullopt;
  return knocked_down ? NoWindow::finisher_knocked_down : NoWindow::no_stun;
}

// The rules judge no press that comes long before the hit or long after the stun. Here it is a
// failure all the same.
std::optional<Failure> drill_failure(Activity activity, const Attempt& finisher,
                                     const Presses& presses, const Events& events) {
  const std::optional<Failure> failure =
      failure_of(first_attempt<AttemptSettled>(events).value_or(finisher));
  if (!failure) return std::nullopt;
  if (activity != Activity::drill) return Failure::n_plus_two_missed;
  if (presses.last >= Duration::zero() && failure != Failure::no_press) return failure;
  return judge_stray_press(presses.last) == PressTiming::early ? Failure::early : Failure::late;
}

}  // namespace

RunOutcome play_drill(const RunSetup& drill, Setup& setup, Events& events) {
  const BotProfile hands =
      std::exchange(setup.bot, std::nullopt).value_or(default_bot(*drill.tuning));
  const std::optional<Attempt> finisher = rehearse(drill, setup, events);
  const std::optional<NoWindow> no_window = missing_window(drill, finisher, events);
  const Presses presses = finisher ? add_presses(drill, *finisher, hands, setup) : Presses{};

  Match match(drill.tuning, setup);
  events.clear();
  match.play_until(finisher
                       ? finisher->began + std::max(finisher->stun, presses.last) + kFollowThrough
                       : kStart + drill.time_limit,
                   events);
  Scorer scorer;
  scorer.add(events);
  const RunOutcome scored = scorer.finish(match.fight(), true);

  const std::optional<Failure> failure =
      no_window ? Failure::no_window : drill_failure(drill.activity, *finisher, presses, events);
  RunOutcome outcome{
      .simulated = scored.simulated, .figures = scored.figures, .no_window = no_window};
  outcome.shares[Share::win].add(!failure);
  outcome.shares[Share::unfinished].add(false);
  outcome.shares[Share::perfect] = scored.shares[Share::perfect];
  if (finisher) {
    outcome.finishers = 1;
    const Share tried = drill.activity == Activity::drill ? Share::n_plus_one : Share::n_plus_two;
    outcome.shares[tried].add(!failure);
    if (failure) outcome.failures[*failure] = 1;
  }
  const auto error = std::chrono::round<std::chrono::milliseconds>(presses.largest_error);
  outcome.merit = ((failure ? -1ms : kWorstError) - std::min(error, kWorstError)).count();
  return outcome;
}

}  // namespace plusone::lab
