// Statistics for the panel, worked out in the background: the main thread stamps keys, and a long
// session has thousands of attempts.
#pragma once

#include <variant>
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
  // The pages of misses and of a comparison have answers of their own, which may be of all windows.
  ui::StatsPage page = ui::StatsPage::summary;
  bool every_window = false;
  // A of a comparison, and the names of both sides.
  SessionStatsList against;
  std::array<std::string, 2> names;

  bool operator==(const StatsQuery&) const = default;
};

// For an export: it also finds which values move a window, which is too slow for a slider.
// Throws TuningError if the tried values contradict each other.
analysis::Report full_report(const StatsQuery& query);

analysis::Comparison comparison_for(const StatsQuery& query);

class StatsJob {
 public:
  using Misses = std::vector<analysis::Miss>;

  // Call it each frame. It starts work only when the query has changed and the last is answered.
  void ask(const StatsQuery& query);

  // The last answer, without its records; it may be a frame or two behind. Null before the first.
  const analysis::Report* report() const { return std::get_if<analysis::Report>(&answer_); }
  const Misses* misses() const { return std::get_if<Misses>(&answer_); }
  const analysis::Comparison* comparison() const {
    return std::get_if<analysis::Comparison>(&answer_);
  }
  // Why the last query had no answer, or empty.
  const std::string& problem() const { return problem_; }

 private:
  using Answer = std::variant<std::monostate, analysis::Report, Misses, analysis::Comparison>;

  static Answer answer_to(const StatsQuery& query);

  StatsQuery asked_;
  Answer answer_;
  std::string problem_;
  os::Job<Answer> working_;
};

}  // namespace plusone::client
