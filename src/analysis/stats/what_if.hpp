// The same presses under other values.
#pragma once

#include "analysis/stats/press_replay.hpp"
#include "analysis/stats/session_stats.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::analysis {

// Values to lay over those that each attempt was made under.
class Changes {
 public:
  explicit Changes(Assignments values) : values_(std::move(values)) {}
  // All of its values.
  explicit Changes(SharedTuning tuning)
      : values_(Tunables(*tuning).values()), whole_(std::move(tuning)) {}

  const Assignments& values() const { return values_; }
  // The result keeps the ids of `own`.
  SharedTuning laid_over(const Tuning& own) const;

 private:
  Assignments values_;
  SharedTuning whole_;
};

// The attempts as they would have gone. Throws TuningError if a change puts a window's end before
// its start.
AttemptRecords rejudge(std::span<const AttemptRecord> records, const Changes& changes,
                       Assumption assumption);

// Those of the changes that differ from what an attempt was made under.
struct Effects {
  // They move one of its windows, alone or with the others.
  Assignments followed;
  // The keys of the rest. What they do to the fight itself, a what-if cannot show.
  std::vector<std::string> not_followed;
};

// Found by trying each value on the rules.
Effects effects_of(const Changes& changes, std::span<const SessionStats> sessions,
                   std::string_view window = kUsualWindow);

}  // namespace plusone::analysis
