#include "analysis/sitting.hpp"

#include "storage/recording_reader.hpp"

namespace plusone::analysis {

Sitting read_sitting(const std::filesystem::path& recording, const std::stop_token& stop) {
  storage::RecordingReader reader(recording);
  TrialLog log;
  // The lead-in's inputs decide the tuning, the speed and the saved state at the first record.
  const LeadIn& start = reader.header().start;
  log.start(start.tuning, start.setup);
  log.add(SetLag{start.lag});
  for (const TimedInput& timed : start.inputs) log.add(timed.input);

  while (const auto record = reader.next()) {
    if (stop.stop_requested()) break;
    if (const auto* timed = record->input()) log.add(timed->input);
    if (const auto* event = record->event()) log.add(*event);
  }
  Sitting sitting = sitting_of(log, recording.string());
  sitting.started = reader.header().started;
  sitting.warnings = reader.warnings();
  return sitting;
}

Sitting sitting_of(const TrialLog& log, std::string name) {
  Sitting sitting{.name = std::move(name),
                  .hand = log.hand(),
                  .trials = log.trials(),
                  .tuning = log.tuning(),
                  .answer_delays = log.answer_delays()};
  // A recording in which a bot had any part must not pass for a person's.
  if (const auto hands = hands_of(sitting.trials); !hands.empty()) sitting.hand = hands.back();
  return sitting;
}

}  // namespace plusone::analysis
