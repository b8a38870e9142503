#pragma once

#include <string>

#include "io/json/json.hpp"
#include "replay/recording.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::replay {

// One event as its line holds it.
io::Json event_json(const Event& event, const RecordingState& state);

// The same for an input. `in_force` saves time if there are many retunes, and follows them.
io::Json input_json(const TimedInput& timed, const RecordingState& state,
                    Tunables* in_force = nullptr);

// Turns a session's course into the lines of a recording, each with its line end.
class RecordEncoder {
 public:
  explicit RecordEncoder(const LeadIn& start);

  // The header and the lead-in. It comes first, and once.
  std::string opening(const RecordingHeader& header);
  std::string line(const TimedInput& input);
  std::string line(const Event& event);
  std::string line(RecordingEnd end) const;

 private:
  io::Json follow(const TimedInput& input);

  RecordingState state_;
  // From the opening on.
  std::optional<Tunables> tunables_;
  RecordingTotals totals_;
};

}  // namespace plusone::replay
