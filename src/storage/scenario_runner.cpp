#include "storage/scenario_runner.hpp"

#include <algorithm>

#include "storage/result.hpp"

namespace plusone::storage {

Json ScenarioRunner::run(const Scenario& scenario) {
  begin(scenario);
  const Instant end = kStart + scenario.length;
  for (std::int64_t frame = 1; options_.fps && !session_->match().over(); ++frame) {
    const Instant time = kStart + from_seconds(static_cast<double>(frame) / *options_.fps);
    if (time >= end) break;
    play_until(time);
  }
  if (!session_->match().over()) play_until(end);
  apply(Conclude{});
  return result_json(session_->fight(), events_);
}

void ScenarioRunner::finish() {
  if (!recorder_) return;
  recorder_->finish(session_->now());
  recorder_->flush();
  if (const std::optional<std::string> failure = recorder_->failure()) throw Error(*failure);
}

void ScenarioRunner::begin(const Scenario& scenario) {
  if (recorder_) {
    // Scenarios can have different entries, and within one session a tuning only gains them.
    if (scenario.own_tuning.is_content) {
      throw Error(scenario.name +
                  ": a scenario that adds content can be recorded only first or alone");
    }
    const Tuning& running = *session_->tuning();
    apply(Retune{with_settings(running, differences(running, *scenario.tuning))});
    apply(Reset{scenario.setup});
  } else {
    session_.emplace(scenario.tuning, scenario.setup);
    if (options_.recording) recorder_.emplace(*options_.recording, *session_);
  }
  events_.clear();
}

void ScenarioRunner::play_until(Instant time) {
  const std::size_t first = events_.size();
  session_->play_until(time, events_);
  record_events_from(first);
}

void ScenarioRunner::apply(const Input& input) {
  const std::size_t first = events_.size();
  if (recorder_) recorder_->add({session_->now(), input});
  session_->apply(input, events_);
  record_events_from(first);
}

void ScenarioRunner::record_events_from(std::size_t first) {
  if (recorder_) recorder_->add(std::span(events_).subspan(first));
}

}  // namespace plusone::storage
