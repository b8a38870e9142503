#include "analysis/study/rehearsal.hpp"

#include <fmt/format.h>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/drill.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "meta/study/round_play.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::analysis {
namespace {

constexpr Duration kLongestAttempt = std::chrono::minutes(1);
// Not every try brings an opening: a blow may miss, or a dodge carry the player clear of it.
constexpr std::size_t kMostTriesForAnAttempt = 20;
constexpr std::uint64_t kSeedsTried = 5;

// Without the dojo's help, the skill for the window is charged before the chain begins.
void charge_first(const Tuning& tuning, WindowId window, Setup& drill) {
  const FighterSetup& player = drill.fighters.front();
  const WindowSpec spec = window_spec(tuning, window);
  const std::optional<Move> key = key_for(tuning, spec, tuning.units[player.unit]);
  if (!key || !spec.needs_charge || spec.anchor == WindowAnchor::charged) return;
  if (player.assists.skills_ready || player.charged == key || drill.steps.empty()) return;
  drill.steps.front().at = kStart + tuning.skills[*key].charge;
  drill.steps.insert(drill.steps.begin(), {.press = {*key}});
}

// The player's presses until the first attempt is settled.
study::Part attempt_by_bot(const study::Study& study, const study::Result& result,
                           std::size_t round) {
  const study::PartStart start =
      study::part_start(study, result, round, result.rounds[round].parts.size());
  const lab::RunSetup run =
      drill_run(study.conditions[result.rounds[round].condition], *result.bot);
  Setup scripted = run.setup;
  scripted.seed = start.setup.seed;
  Events events;
  lab::play_drill(run, scripted, events);

  study::RoundTally tally(study, result, round);
  Match match(start.tuning, scripted);
  study::Part part;
  while (tally.attempts().empty() && match.now() < kStart + kLongestAttempt) {
    events.clear();
    match.advance_to(match.now() + std::chrono::seconds(1), events);
    for (const Event& event : events) {
      if (!tally.attempts().empty() && event.at > part.until) break;
      part.until = event.at;
      tally.observe(event);
      const auto* order = event.as<Order>();
      if (order != nullptr && order->by == kPlayer) part.inputs.add(event.at, *order);
    }
  }
  return part;
}

study::Part fight_by_bot(const study::Study& study, const study::Result& result,
                         std::size_t round) {
  const study::PartStart start =
      study::part_start(study, result, round, result.rounds[round].parts.size());
  Match match(start.tuning, start.setup);
  Events events;
  match.play_until(kStart + study::kLongestFight, events);
  return {.until = match.now()};
}

void rehearse_round(const study::Study& study, study::Result& result, std::size_t round) {
  study::RoundTally tally(study, result, round);
  std::vector<study::Part>& parts = result.rounds[round].parts;
  while (!tally.is_complete()) {
    if (parts.size() > kMostTriesForAnAttempt * (tally.done() + 1))
      throw Error("a bot cannot open the window often enough to finish the study");
    parts.push_back((tally.counts_fights() ? fight_by_bot : attempt_by_bot)(study, result, round));
    tally.play(study::part_start(study, result, round, parts.size() - 1), parts.back(),
               parts.size() - 1);
  }
}

// A press at the window's centre, with the luckiest of a few dice.
lab::RunOutcome best_try(const study::Condition& condition) {
  const lab::RunSetup run = drill_run(condition, {});
  const auto merit = [](const lab::RunOutcome& outcome) {
    return std::tuple(outcome.won(), !outcome.no_window, outcome.finishers);
  };
  std::optional<lab::RunOutcome> best;
  for (std::uint64_t seed = 1; seed <= kSeedsTried && !(best && best->won()); ++seed) {
    Setup setup = run.setup;
    setup.seed = seed;
    Events events;
    const lab::RunOutcome outcome = lab::play_drill(run, setup, events);
    if (!best || merit(outcome) > merit(*best)) best = outcome;
  }
  return best.value();
}

}  // namespace

lab::RunSetup drill_run(const study::Condition& condition, const BotProfile& hands) {
  const Tuning& tuning = *condition.tuning;
  Setup setup = condition.drill;
  setup.steps = lab::drill_setup(tuning, setup.fighters.front(), condition.window).steps;
  // The lab's own drill has every skill ready, so it strikes with one press.
  if (!setup.fighters.front().assists.skills_ready && !tuning.windows[condition.window].after)
    setup.steps = opening_steps(tuning, condition.window, setup.fighters.front());
  charge_first(tuning, condition.window, setup);
  setup.bot = hands;
  return {
      condition.window == kNPlusTwoWindow ? lab::Activity::n_plus_two_drill : lab::Activity::drill,
      condition.tuning, setup, kLongestAttempt, condition.window};
}

lab::RunSetup fight_run(const study::Condition& condition, const BotProfile& hands) {
  Setup setup = condition.fight;
  setup.bot = hands;
  return {setup.journey ? lab::Activity::adventure : lab::Activity::duel, condition.tuning, setup,
          study::kLongestFight, condition.window};
}

Setup demonstration(const study::Condition& condition) {
  const lab::RunSetup run = drill_run(condition, {});
  Setup scripted = run.setup;
  Events events;
  lab::play_drill(run, scripted, events);
  return scripted;
}

std::vector<std::string> study_warnings(const io::StudyFile& file, const std::string& source) {
  const study::Study& study = file.study;
  std::vector<std::string> warnings = file.warnings;
  if (study.counts_fights && study.warm_up == 0) return warnings;
  std::size_t without_window = 0;
  for (const study::Condition& condition : study.conditions) {
    const lab::RunOutcome outcome = best_try(condition);
    if (outcome.won()) continue;
    const std::string place = fmt::format("{}: conditions.{}: ", source, printable(condition.name));
    if (!outcome.no_window) {
      warnings.push_back(place + "even a press at the window's centre misses");
      continue;
    }
    const std::string fault =
        fmt::format("{}the window {} never opens for the task's player: a bot had {}", place,
                    study.window, lab::no_window_text(*outcome.no_window));
    // A finisher counts as an attempt, so one condition may show what it is like with no window.
    if (outcome.finishers == 0 || ++without_window == study.conditions.size()) throw Error(fault);
    warnings.push_back(fault);
  }
  return warnings;
}

study::Result rehearse_study(const study::Study& study, const BotProfile& hands,
                             std::uint64_t tester, std::uint64_t tester_number) {
  study::Result result = study::new_result(study, tester, tester_number);
  result.bot = hands;
  for (std::size_t round = 0; round < result.rounds.size(); ++round)
    rehearse_round(study, result, round);
  return result;
}

}  // namespace plusone::analysis
