// What the statistics panel is shown, and what it may ask for.
#pragma once

#include "analysis/report/report.hpp"
#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

enum class StatsPage : std::uint8_t { summary, what_if, trend };
enum class ReportFormat : std::uint8_t { html, csv, json };

struct StatsOptions {
  StatsPage page = StatsPage::summary;
  bool from_recordings = false;
  // By name. Where empty, the one that was played last.
  std::optional<std::string> window;
  // Of the what-if. They lie on top of the game's values, and reach it only when asked.
  Assignments tried;
  analysis::Assumption assumption = analysis::Assumption::same_times;
  double target = analysis::kUsualTarget;

  bool needs_recordings() const { return from_recordings || page == StatsPage::trend; }
};

// The recordings that do not count.
struct SkippedRecordings {
  // Played by a bot or a script.
  std::size_t others = 0;
  std::size_t in_subfolders = 0;
  // Those that would not open, and copies.
  std::vector<std::string> problems;
};

struct StatsView {
  const StatsOptions& options;
  const TuningValues& values;
  // Null until the recordings have been read.
  const SkippedRecordings* skipped = nullptr;
  // Of the page that is open. Null before the first.
  const analysis::Report* report = nullptr;
  // Why the tried values have no report, if `report` is an older one.
  std::string problem;
  // How many attempts the session keeps, once it has had to drop some.
  std::optional<std::size_t> kept_attempts;
  StatusLine status;
  // Empty unless keys are dated by a coarse clock.
  std::string clock_caution;
  // Those to choose from.
  std::span<const analysis::NamedWindow> windows;
};

struct StatsIntents {
  // As the user has left them.
  StatsOptions options;
  bool read_recordings = false;
  bool forget_session = false;
  bool use_tried_values = false;
  std::optional<ReportFormat> export_as;
};

}  // namespace plusone::ui
