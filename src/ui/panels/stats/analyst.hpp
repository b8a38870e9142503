// Statistics for the panel, worked out on another thread: the main thread stamps keys, and a long
// session has thousands of attempts. Nothing here draws.
#pragma once

#include "analysis/report/report.hpp"
#include "ui/panels/stats/archive.hpp"

namespace plusone::ui {

struct StatsQuery {
  SessionStatsList sessions;
  // If set, the presses are judged under this tuning with `tried` on top.
  SharedTuning what_if;
  Assignments tried;
  analysis::Assumption assumption = analysis::Assumption::same_times;
  double target = analysis::kUsualTarget;

  bool operator==(const StatsQuery&) const = default;
};

// For an export: it also finds which values move a window, which is too slow for a slider.
// Throws TuningError if the tried values contradict each other.
analysis::Report answer(const StatsQuery& query);

class Analyst {
 public:
  // Call it each frame. It starts work only when the inquiry has changed and the last is answered.
  void ask(const StatsQuery& query);

  // The last answer, without its trials; it may be a frame or two behind. Null before the first.
  const analysis::Report* report() const { return report_ ? &*report_ : nullptr; }
  // Why the last inquiry had no answer, or empty.
  const std::string& problem() const { return problem_; }

 private:
  StatsQuery asked_;
  std::optional<analysis::Report> report_;
  std::string problem_;
  std::future<analysis::Report> working_;
};

}  // namespace plusone::ui
