// Running a recording's inputs again, and comparing what comes of them with its stored events.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "replay/recording.hpp"
#include "sim/combat/state/digest.hpp"

namespace plusone::replay {

// A session that follows a recording record by record. It is a copyable value.
class Rerun {
 public:
  explicit Rerun(const RecordingHeader& header);

  const Session& session() const { return session_; }

  // Returns false where the session parts from the recording; it should then be fed no more.
  bool follow(const Record& record);
  // For a time before the next record's.
  void advance_to(Instant time);

  // The first event that the session has made and no record has matched yet.
  const Event* unmatched() const { return matched_ < made_.size() ? &made_[matched_] : nullptr; }

 private:
  void run_to_first_event(Instant limit);

  Session session_;
  Events made_;
  std::size_t matched_ = 0;
};

struct Verification {
  std::size_t events = 0;
  std::size_t inputs = 0;
  Duration length{};
  // Of every event, and of the fight as it ends.
  Digest digest;
  // The first event that differs, as a message of several lines. Empty if none does.
  std::optional<std::string> difference;
  std::vector<std::string> warnings;
};

// Throws Error for a file that cannot be read.
Verification verify_recording(const std::filesystem::path& path);

}  // namespace plusone::replay
