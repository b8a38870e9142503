#pragma once

#include <atomic>
#include <filesystem>

#include "analysis/stats/attempt_log.hpp"
#include "sim/combat/state/digest.hpp"

namespace plusone::analysis {

// What one recording, or the session being played, holds for statistics.
struct SessionStats {
  std::string name;
  // In ISO 8601; empty if unknown.
  std::string started;
  PlayedBy hand = PlayedBy::person;
  AttemptRecords records;
  // The last in force.
  SharedTuning tuning;
  // Such as that the file is cut short.
  std::vector<std::string> warnings;
  // From a foe's charge or stance to the player's answer, at full speed.
  std::vector<Duration> answer_delays;
  // Of a recording: what tells it from another, and whether it has its last line.
  Digest events;
  bool is_whole = true;
  // The player was asked to press at every opening, as in a study.
  bool every_opening_counts = false;
  // It is being played, so `name` is no file.
  bool is_live = false;
};

// Streams the file, and keeps only the attempts. Throws Error. Once `stop` is set, it
// gives those read so far.
SessionStats read_session_stats(const std::filesystem::path& recording,
                                const std::atomic<bool>& stop = false);

SessionStats session_stats_of(const AttemptLog& log, std::string name);

}  // namespace plusone::analysis
