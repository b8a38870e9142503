// What the statistics panel is shown, and what it may ask for.
#pragma once

#include <filesystem>
#include "analysis/report/comparison.hpp"
#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

enum class StatsPage : std::uint8_t { summary, what_if, trend, misses, compare };
inline constexpr std::size_t kStatsPages = 5;
enum class ReportFormat : std::uint8_t { html, csv, json };

// Whose attempts are counted.
struct StatsSource {
  enum class Kind : std::uint8_t { session, all_recordings, recording };

  Kind kind = Kind::session;
  std::filesystem::path file;

  bool operator==(const StatsSource&) const = default;
  std::string title() const {
    if (kind == Kind::recording) return file.stem().string();
    return kind == Kind::session ? "This session" : "All my recordings";
  }
};

struct StatsOptions {
  StatsPage page = StatsPage::summary;
  StatsSource source;
  // A of a comparison, whose B is `source`. Where empty, the newest other recording.
  std::optional<StatsSource> against;
  // By name. Where empty, the one that was played last, or all on a page that can show them.
  std::optional<std::string> window;
  // Of the what-if. They lie on top of the game's values, and reach it only when asked.
  Assignments tried;
  analysis::Assumption assumption = analysis::Assumption::same_times;
  double target = analysis::kUsualTarget;

  bool shows_every_window() const {
    return page == StatsPage::misses || page == StatsPage::compare;
  }
  bool needs_recordings() const {
    constexpr auto kAll = StatsSource::Kind::all_recordings;
    return source.kind == kAll || page == StatsPage::trend ||
           (page == StatsPage::compare && against && against->kind == kAll);
  }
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
  std::span<const StatsSource> sources;
  // A of the comparison, if there is anything to compare with.
  std::optional<StatsSource> against;
  // Why the page has nothing to show: a recording is still being read, or cannot be.
  StatusLine waiting_for;
  // Each is null but on its own page, and before its first answer.
  const std::vector<analysis::Miss>* misses = nullptr;
  const analysis::Comparison* comparison = nullptr;
  // The miss that was last watched or tried, and those whose retry has landed.
  const analysis::Miss* visited = nullptr;
  std::span<const analysis::Miss> mended;
};

struct MissChoice {
  // In StatsView::misses.
  std::size_t place{};
  bool retry = false;
};

struct StatsIntents {
  // As the user has left them.
  StatsOptions options;
  bool list_recordings = false;
  bool read_recordings = false;
  std::optional<MissChoice> visit;
  bool forget_session = false;
  bool use_tried_values = false;
  std::optional<ReportFormat> export_as;
};

}  // namespace plusone::ui
