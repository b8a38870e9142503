// Statistics for the panel, worked out in the background: the main thread stamps keys, and a long
// session has thousands of attempts.
#pragma once

#include "analysis/report/report.hpp"
#include "client/tools/recording_stats.hpp"
#include "os/jobs.hpp"

namespace plusone::client {

struct StatsQuery {
  SessionStatsList sessions;
  // If set, the presses are judged under this tuning with `tried` on top.
  SharedTuning what_if;
  Assignments tried;
  analysis::Assumption assumption = analysis::Assumption::same_times;
  double target = analysis::kUsualTarget;
  std::string window = analysis::kUsualWindow;

  bool operator==(const StatsQuery&) const = default;
};

// For an export: it also finds which values move a window, which is too slow for a slider.
// Throws TuningError if the tried values contradict each other.
analysis::Report full_report(const StatsQuery& query);

class StatsJob {
 public:
  // Call it each frame. It starts work only when the query has changed and the last is answered.
  void ask(const StatsQuery& query);

  // The last answer, without its records; it may be a frame or two behind. Null before the first.
  const analysis::Report* report() const { return report_ ? &*report_ : nullptr; }
  // Why the last query had no answer, or empty.
  const std::string& problem() const { return problem_; }

 private:
  StatsQuery asked_;
  std::optional<analysis::Report> report_;
  std::string problem_;
  os::Job<analysis::Report> working_;
};

}  // namespace plusone::client
