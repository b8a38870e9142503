#include "replay/scenario_runner.hpp"

#include "io/scenario/result.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::replay {

io::Json ScenarioRunner::run(const io::Scenario& scenario) {
  begin(scenario);
  const Instant end = kStart + scenario.length;
  for (std::int64_t frame = 1; options_.fps && !session_->match().over(); ++frame) {
    const Instant time = kStart + from_seconds(static_cast<double>(frame) / *options_.fps);
    if (time >= end) break;
    play_until(time);
  }
  if (!session_->match().over()) play_until(end);
  apply(Conclude{});
  return io::result_json(session_->fight(), events_);
}

void ScenarioRunner::linger_after_win(Duration time) {
  if (!recorder_ || !session_->fight().winner) return;
  const std::size_t first = events_.size();
  session_->advance_to(session_->now() + time, events_);
  record_events_from(first);
}

void ScenarioRunner::finish() {
  if (!recorder_) return;
  recorder_->finish(session_->now());
  recorder_->flush();
  if (const std::optional<std::string> failure = recorder_->failure()) throw Error(*failure);
}

void ScenarioRunner::begin(const io::Scenario& scenario) {
  if (recorder_) {
    // Within one session an id keeps its meaning.
    if (entry_names(*session_->tuning()) != entry_names(*scenario.tuning)) {
      throw Error(scenario.name + ": scenarios with different content need separate recordings");
    }
    apply(Retune{scenario.tuning});
    apply(Reset{scenario.setup});
  } else {
    session_.emplace(scenario.tuning, scenario.setup);
    if (options_.recording) {
      recorder_.emplace(*options_.recording, *session_, EarlierRecording::keep_if_played);
    }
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

}  // namespace plusone::replay
