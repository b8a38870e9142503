#include "replay/scenario_runner.hpp"

#include <algorithm>
#include <utility>

#include "sim/rules/tunables.hpp"

namespace plusone::replay {
namespace {

// Bounds the events that are held at once, here and on their way to a recording.
constexpr Duration kLongestSlice = std::chrono::minutes(1);

}  // namespace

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
  return std::exchange(result_, io::ResultLog()).finish(session_->fight());
}

void ScenarioRunner::linger_after_win(Duration time) {
  if (!recorder_ || !session_->fight().winner) return;
  session_->advance_to(session_->now() + time, events_);
  hand_on_events();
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
  result_ = options_.only_to_check ? io::ResultLog(io::longest_list_in(scenario.expect))
                                   : io::ResultLog();
}

void ScenarioRunner::play_until(Instant time) {
  while (true) {
    session_->play_until(std::min(time, session_->now() + kLongestSlice), events_);
    hand_on_events();
    if (session_->now() >= time || session_->match().over()) return;
    if (recorder_) recorder_->flush();
  }
}

void ScenarioRunner::apply(const Input& input) {
  if (recorder_) recorder_->add({session_->now(), input});
  session_->apply(input, events_);
  hand_on_events();
}

void ScenarioRunner::hand_on_events() {
  if (recorder_) recorder_->add(events_);
  result_.add(session_->fight(), events_);
  events_.clear();
}

}  // namespace plusone::replay
