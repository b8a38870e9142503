#include "analysis/stats/session_stats.hpp"

#include <algorithm>

#include "replay/recording_reader.hpp"

namespace plusone::analysis {

namespace {

// The lead-in is played, as no stored event tells who had arrived or been wounded by its end.
AttemptLog log_at_start(const replay::RecordingHeader& header) {
  const Session session(header.start);
  AttemptLog log;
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

SessionStats read_session_stats(const std::filesystem::path& recording,
                                const std::atomic<bool>& stop) {
  replay::RecordingReader reader(recording);
  AttemptLog log = log_at_start(reader.header());
  Digest events;
  std::vector<Duration> positions;
  Duration last_break{};
  bool is_whole = false;
  while (const auto record = reader.next()) {
    if (stop) break;
    is_whole = std::holds_alternative<replay::RecordingEnd>(record->what);
    if (const auto* timed = record->input()) {
      log.add(*timed);
      if (breaks_the_clock(timed->input)) last_break = record->position;
    } else if (const auto* event = record->event()) {
      log.add(*event);
      events.add(std::span(event, 1));
    }
    if (positions.size() == log.records().size()) continue;
    // The anchor may lie before the recording's start, or before a restore.
    const Duration landed = reader.state().position_of(log.records().back().attempt.began);
    positions.push_back(std::clamp(landed, last_break, record->position));
  }
  SessionStats session = session_stats_of(log, recording.string());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    session.records[index].position = positions[index];
  }
  session.started = reader.header().started;
  session.warnings = reader.warnings();
  session.events = events;
  session.is_whole = is_whole;
  return session;
}

SessionStats session_stats_of(const AttemptLog& log, std::string name) {
  SessionStats session{.name = std::move(name),
                       .hand = log.hand(),
                       .records = log.records(),
                       .tuning = log.tuning(),
                       .answer_delays = log.answer_delays()};
  // A recording in which a bot had any part must not pass for a person's.
  if (const auto hands = hands_of(session.records); !hands.empty()) session.hand = hands.back();
  return session;
}

}  // namespace plusone::analysis
