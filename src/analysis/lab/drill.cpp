#include "analysis/lab/drill.hpp"

#include <algorithm>
#include <utility>

#include "analysis/lab/scoring.hpp"
#include "sim/ai/sparring.hpp"
#include "sim/ai/timing_error.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/match/match.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/rules/streams.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

// Lets a mistimed Smash land before the run ends.
constexpr Duration kFollowThrough = 1s;
// Errors beyond it rank alike.
constexpr std::chrono::milliseconds kWorstError = 2s;

// N+2 is a part of the finisher's attempt.
bool is_players_at(const Attempt* attempt, WindowId window) {
  return attempt != nullptr && attempt->by == kPlayer &&
         attempt->id == (is_declared(window) ? window : kNPlusOneWindow);
}

// One that lies before the start of the match is passed over.
std::optional<Attempt> first_opening(const Tuning& tuning, const Events& events, WindowId window) {
  for (const Event& event : events) {
    const Attempt* opening = attempt_opened_by(event);
    if (!is_players_at(opening, window)) continue;
    const bool leads = tuning.windows[window].anchor == WindowAnchor::incoming;
    if (!leads || opening->began + opening->window->open - mean_delay(tuning.target) >= kStart)
      return *opening;
  }
  return std::nullopt;
}

std::optional<Attempt> settlement_of(const Attempt& opening, const Events& events) {
  for (const Event& event : events) {
    const Attempt* settled = attempt_settled_by(event);
    if (is_players_at(settled, opening.id) && settled->began == opening.began) return *settled;
  }
  return std::nullopt;
}

// The run is played once without the press, to learn when the anchor comes and how long its span
// is: a shot has its flight, and a critical hit moves the window. A press may then fall before the
// anchor too.
std::optional<Attempt> rehearse(const RunSetup& drill, const Setup& setup, WindowId window,
                                Events& events) {
  Match match(drill.tuning, setup);
  events.clear();
  while (!match.over() && match.now() < kStart + drill.time_limit) {
    match.play_until(match.now() + 1s, events);
    if (const auto opening = first_opening(*drill.tuning, events, window)) return opening;
  }
  return std::nullopt;
}

// Calls `visit` with the move, the window and its centre, for each press that the opening asks for.
void for_each_mark(const Tuning& tuning, const Setup& setup, const Attempt& opening,
                   WindowId window, const auto& visit) {
  if (window != kNPlusTwoWindow) {
    const UnitSpec& unit = tuning.units[setup.fighters.front().unit];
    const std::optional<Move> key = key_for(tuning, tuning.windows[window], unit);
    if (key)
      visit(*key, opening.window.value_or(Window{opening.centre, opening.centre}), opening.centre);
    return;
  }
  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    const Window part =
        n_plus_two_window(tuning, tuning.weapons[opening.weapon], opening.stun, hit);
    visit(Move::attack, part, part.middle());
  }
}

// What stands before the player's own try.
struct Approach {
  std::optional<Attempt> opening;
  // The last window that did open.
  std::optional<WindowId> reached;
  // When the window before it was hit.
  std::optional<Instant> earned;
};

// The windows that come before are hit at their first instant, which leaves the most room.
Approach approach(const RunSetup& drill, Setup& setup, Events& events) {
  const Tuning& tuning = *drill.tuning;
  if (!tuning.windows[drill.window].after) return {rehearse(drill, setup, drill.window, events)};
  Approach way;
  for (const WindowId window : windows_leading_to(tuning, drill.window)) {
    way.opening = rehearse(drill, setup, window, events);
    if (!way.opening || window == drill.window) break;
    way.reached = window;
    const bool leads = tuning.windows[window].anchor == WindowAnchor::incoming;
    for_each_mark(tuning, setup, *way.opening, window, [&](Move move, Window part, Duration) {
      const Duration first = presses_inside(tuning.target, part).value_or(part).open;
      const Instant at = way.opening->began + (leads ? first : std::max(first, Duration::zero()));
      way.earned = std::max(at, way.earned.value_or(kStart) + kTick);
      setup.steps.push_back({.press = {move}, .at = way.earned});
    });
  }
  return way;
}

struct Presses {
  // From the anchor.
  Duration last{};
  Duration largest_error{};
  // It came before the window could take note of any.
  bool premature{};
  bool lapsed{};
};

Presses add_presses(const RunSetup& drill, const Approach& way, const BotProfile& hands,
                    Setup& setup) {
  const Tuning& tuning = *drill.tuning;
  const Attempt& opening = *way.opening;
  const bool leads = tuning.windows[drill.window].anchor == WindowAnchor::incoming;
  Random random(setup.seed, kHandStream);
  Presses presses{.last = opening.window.value_or(Window{}).close};
  for_each_mark(tuning, setup, opening, drill.window, [&](Move move, Window part, Duration centre) {
    const Duration aim = aim_at(tuning.target, part, centre);
    const std::optional<Duration> press = with_human_error(tuning, opening, aim, hands, random);
    if (!press) {
      presses.lapsed = true;
      presses.largest_error = kWorstError;
      return;
    }
    presses.last = *press;
    presses.largest_error = std::max(presses.largest_error, std::chrono::abs(*press - aim));
    const Instant at = opening.began + presses.last;
    presses.premature = at < (leads ? kStart : opening.began) || (way.earned && at <= *way.earned);
    // A script keeps its order, and would put this press off until it is in time.
    if (way.earned && at <= *way.earned) return;
    setup.steps.push_back({.press = {move}, .at = std::max(kStart, at)});
  });
  return presses;
}

// The one whose blow or skill suits all that lead to the window.
WindowId most_particular(const Tuning& tuning, WindowId window) {
  const auto narrowness = [&tuning](WindowId id) {
    const MoveFilter on = tuning.windows[id].on;
    if (on == MoveFilter::finisher) return 3;
    if (single_move(on)) return 2;
    return on == MoveFilter::skill ? 1 : 0;
  };
  return std::ranges::max(windows_leading_to(tuning, window), {}, narrowness);
}

// What the content and the setup say before any blow.
std::optional<NoWindow> ruled_out(const RunSetup& drill) {
  const Tuning& tuning = *drill.tuning;
  const Fighter player{.id = kPlayer, .setup = drill.setup.fighters.front()};
  for (const WindowId id : windows_leading_to(tuning, drill.window)) {
    const WindowSpec spec = window_spec(tuning, id);
    if (!spec.enabled) return NoWindow::window_off;
    if (!has_window(tuning, player, spec)) return NoWindow::not_the_players;
    const FighterSetup& opener =
        is_opened_by_foe(*spec.anchor) ? drill.setup.fighters[1] : player.setup;
    const UnitSpec& unit = tuning.units[player.setup.unit];
    const std::optional<Move> key = key_for(tuning, spec, unit);
    if (!key || !can_use(unit, tuning.skills[*key]) ||
        presses_that_open(tuning, spec, tuning.units[opener.unit],
                          tuning.weapons[opener.weapon_in_hand(tuning)])
            .empty()) {
      return NoWindow::no_skill;
    }
  }
  return std::nullopt;
}

std::optional<NoWindow> missing_declared(const RunSetup& drill, const Approach& way,
                                         const Events& events) {
  if (const auto cause = ruled_out(drill)) return cause;
  if (way.opening) return std::nullopt;
  if (way.reached) return NoWindow::earlier_not_hit;
  const WindowSpec& spec = drill.tuning->windows[most_particular(*drill.tuning, drill.window)];
  const bool needs_stun =
      spec.anchor == WindowAnchor::own_hit || spec.anchor == WindowAnchor::hit_taken;
  const auto is_its_blow = [&](const Event& event) {
    if (spec.on == MoveFilter::finisher) return event.as<AttemptBegan>() != nullptr;
    const Hit* hit = event.as<Hit>();
    return hit != nullptr && hit->outcome == Outcome::landed && matches(spec.on, hit->move);
  };
  return needs_stun && std::ranges::any_of(events, is_its_blow) ? NoWindow::blow_did_not_stun
                                                                : NoWindow::never_opened;
}

// From the events of the rehearsal.
std::optional<NoWindow> missing_window(const RunSetup& drill, const Approach& way,
                                       const Events& events) {
  if (is_declared(drill.window)) return missing_declared(drill, way, events);
  const std::optional<Attempt>& finisher = way.opening;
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

// The rules judge no press that comes long before the window or long after it. Here it is a
// failure all the same.
std::optional<Failure> drill_failure(const RunSetup& drill, const Attempt& opening,
                                     const Presses& presses, const Events& events) {
  const std::optional<Attempt> settled = settlement_of(opening, events);
  const std::optional<Failure> failure = failure_of(settled.value_or(opening));
  if (!failure) return std::nullopt;
  if (drill.window == kNPlusTwoWindow) return Failure::n_plus_two_missed;
  if (presses.premature) return Failure::early;
  if (failure != Failure::no_press || presses.lapsed) return failure;
  if (!is_declared(drill.window)) {
    return judge_stray_press(presses.last) == PressTiming::early ? Failure::early : Failure::late;
  }
  const PressTiming timing =
      judge_press(*opening.window, judged_time(drill.tuning->target, presses.last));
  if (timing != PressTiming::inside)
    return timing == PressTiming::early ? Failure::early : Failure::late;
  // A move that is in time can carry the player clear of the blow, which then opens nothing.
  return settled ? std::optional(Failure::interrupted) : std::nullopt;
}

}  // namespace

std::vector<WindowId> windows_leading_to(const Tuning& tuning, WindowId window) {
  std::vector<WindowId> windows{window};
  while (const auto earlier = tuning.windows[windows.front()].after)
    windows.insert(windows.begin(), *earlier);
  return windows;
}

Setup drill_setup(const Tuning& tuning, const FighterSetup& player, WindowId window) {
  Setup setup{.fighters = {player, default_enemy(tuning)}};
  FighterSetup& own = setup.fighters.front();
  own.ai.reset();
  if (is_declared(window)) {
    // A fighter holds one charge, and opening a window may take another skill than hitting it.
    own.assists.skills_ready = true;
  } else {
    own.charged = main_skill(tuning, tuning.units[own.unit]);
  }
  const WindowId staged = most_particular(tuning, window);
  stage_drill(tuning, staged, own, setup.fighters.back());
  setup.steps = opening_steps(tuning, staged, own);
  return setup;
}

RunOutcome play_drill(const RunSetup& drill, Setup& setup, Events& events) {
  const BotProfile hands =
      std::exchange(setup.bot, std::nullopt).value_or(default_bot(*drill.tuning));
  const Approach way = approach(drill, setup, events);
  const std::optional<Attempt>& opening = way.opening;
  const std::optional<NoWindow> no_window = missing_window(drill, way, events);
  const Presses presses = opening ? add_presses(drill, way, hands, setup) : Presses{};

  Match match(drill.tuning, setup);
  events.clear();
  match.play_until(opening ? opening->began + std::max(opening->stun, presses.last) + kFollowThrough
                           : kStart + drill.time_limit,
                   events);
  Scorer scorer(drill.window);
  scorer.add(events);
  const RunOutcome scored = scorer.finish(match.fight(), true);

  const std::optional<Failure> failure =
      no_window ? Failure::no_window : drill_failure(drill, *opening, presses, events);
  RunOutcome outcome{
      .simulated = scored.simulated, .figures = scored.figures, .no_window = no_window};
  outcome.shares[Share::win].add(!failure);
  outcome.shares[Share::unfinished].add(false);
  outcome.shares[Share::perfect] = scored.shares[Share::perfect];
  if (opening) {
    outcome.finishers = 1;
    outcome.shares[share_for(drill.window)].add(!failure);
    outcome.shares[Share::window] = outcome.shares[share_for(drill.window)];
    if (failure) outcome.failures[*failure] = 1;
  }
  const auto error = std::chrono::round<std::chrono::milliseconds>(presses.largest_error);
  outcome.merit = ((failure ? -1ms : kWorstError) - std::min(error, kWorstError)).count();
  return outcome;
}

}  // namespace plusone::lab
