#pragma once

#include <filesystem>
#include <optional>

#include "io/scenario/result.hpp"
#include "io/scenario/scenario.hpp"
#include "replay/recorder.hpp"

namespace plusone::replay {

// The viewer stops where a recording does, so the last blow needs time to be seen.
inline constexpr Duration kAftermath = std::chrono::seconds(2);

struct RunOptions {
  // Advances the fight in steps of 1/fps s rather than at once. The result never depends on it.
  std::optional<double> fps;
  // All the scenarios go into this one recording, with a reset between them.
  std::optional<std::filesystem::path> recording;
  // The result's lists hold no more than its scenario expects, so memory stays flat in its length.
  bool only_to_check = false;
};

// Plays scenarios without a display, one after another.
class ScenarioRunner {
 public:
  explicit ScenarioRunner(RunOptions options = {}) : options_(std::move(options)) {}

  // Returns the result of the fight.
  io::Json run(const io::Scenario& scenario);
  // If a side has won the last fight, lets the recording run on.
  void linger_after_win(Duration time);
  // Ends the recording, if there is one. Throws Error if it could not be written.
  void finish();

 private:
  void begin(const io::Scenario& scenario);
  void play_until(Instant time);
  void apply(const Input& input);
  void hand_on_events();

  RunOptions options_;
  std::optional<Session> session_;
  std::optional<Recorder> recorder_;
  io::ResultLog result_;
  // Only a buffer.
  Events events_;
};

}  // namespace plusone::replay
