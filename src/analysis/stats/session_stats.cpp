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

}  // namespace

SessionStats read_session_stats(const std::filesystem::path& recording,
                                const std::atomic<bool>& stop) {
  replay::RecordingReader reader(recording);
  AttemptLog log = log_at_start(reader.header());
  Digest events;
  Duration last_break{};
  bool is_whole = false;
  while (const auto record = reader.next()) {
    if (stop) break;
    is_whole = std::holds_alternative<replay::RecordingEnd>(record->what);
    if (const auto* timed = record->input()) {
      log.add(*timed);
      if (record->is_break()) last_break = record->position;
    } else if (const auto* event = record->event()) {
      log.add(*event);
      events.add(std::span(event, 1));
    }
    // The anchor may lie before the recording's start, or before a restore.
    log.place_newest([&](Instant anchor) {
      return std::clamp(reader.state().position_of(anchor), last_break, record->position);
    });
  }
  SessionStats session = session_stats_of(log, recording.string());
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
