#include "analysis/sitting.hpp"

#include <algorithm>

#include "storage/recording_reader.hpp"

namespace plusone::analysis {

namespace {

// The lead-in is played, as no stored event tells who had arrived or been wounded by its end.
TrialLog log_at_start(const storage::RecordingHeader& header) {
  const Session session(header.start);
  TrialLog log;
  log.start(session.tuning(), session.setup());
  log.join(session);
  // The recording's first events are those that began the match.
  if (header.events_due > 0) log.add(Reset{session.setup()});
  return log;
}

bool breaks_the_clock(const Input& input) {
  return std::holds_alternative<Reset>(input) || std::holds_alternative<RestoreState>(input);
}

}  // namespace

Sitting read_sitting(const std::filesystem::path& recording, const std::stop_token& stop) {
  storage::RecordingReader reader(recording);
  TrialLog log = log_at_start(reader.header());
  Digest events;
  std::vector<Duration> positions;
  Duration last_break{};
  bool is_whole = false;
  while (const auto record = reader.next()) {
    if (stop.stop_requested()) break;
    is_whole = std::holds_alternative<storage::RecordingEnd>(record->what);
    if (const auto* timed = record->input()) {
      log.add(*timed);
      if (breaks_the_clock(timed->input)) last_break = record->position;
    } else if (const auto* event = record->event()) {
      log.add(*event);
      events.add(std::span(event, 1));
    }
    if (positions.size() == log.trials().size()) continue;
    // The finisher may lie before the recording's start, or before a restore.
    const Duration landed = reader.state().position_of(log.trials().back().attempt.began);
    positions.push_back(std::clamp(landed, last_break, record->position));
  }
  Sitting sitting = sitting_of(log, recording.string());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    sitting.trials[index].position = positions[index];
  }
  sitting.started = reader.header().started;
  sitting.warnings = reader.warnings();
  sitting.events = events;
  sitting.is_whole = is_whole;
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
