#include "analysis/lab/play.hpp"

#include <algorithm>

#include "analysis/lab/drill.hpp"
#include "analysis/lab/scoring.hpp"
#include "replay/scenario_runner.hpp"

namespace plusone::lab {
namespace {

// Bounds both the event buffer and the wait for a cancellation.
constexpr Duration kSlice = std::chrono::seconds(5);

}  // namespace

std::optional<RunOutcome> Simulator::play(const RunSetup& played, std::uint64_t seed) {
  if (cancelled()) return std::nullopt;
  setup_ = played.setup;
  setup_.seed = seed;
  return is_drill(played.activity) ? play_drill(played, setup_, events_) : play_fight(played);
}

std::optional<RunOutcome> Simulator::play_fight(const RunSetup& played) {
  Match match(played.tuning, setup_);
  Scorer scorer(played.window);
  const Instant end = kStart + played.time_limit;
  do {
    if (cancelled()) return std::nullopt;
    events_.clear();
    match.play_until(std::min(end, match.now() + kSlice), events_);
    scorer.add(events_);
  } while (!match.over() && match.now() < end);
  return scorer.finish(match.fight(), is_practice(*played.tuning, setup_));
}

RunOutcome record_run(const RunSetup& played, std::uint64_t seed,
                      const std::filesystem::path& file) {
  Simulator simulator;
  const RunOutcome outcome = simulator.play(played, seed).value();
  replay::ScenarioRunner runner({.recording = file, .only_to_check = true});
  runner.run({.tuning = played.tuning, .setup = simulator.setup(), .length = outcome.simulated});
  runner.linger_after_win(replay::kAftermath);
  runner.finish();
  return outcome;
}

}  // namespace plusone::lab
