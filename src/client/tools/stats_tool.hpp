#pragma once

#include "client/tools/stats_job.hpp"
#include "client/tools/tuning_editor.hpp"
#include "os/paths.hpp"
#include "ui/hud/press_strip.hpp"

namespace plusone::client {

// The state behind the statistics panel and the strip of last presses.
class StatsTool {
 public:
  // `editor` must outlive it.
  StatsTool(TuningEditor& editor, const os::UserDirs& dirs)
      : editor_(&editor), reports_folder_(dirs.data / "reports"), recordings_(dirs.recordings()) {}

  // Give it the session's start, and then every input and event.
  analysis::AttemptLog& log() { return log_; }
  // This session as it stands, and the same pointer until the log changes.
  SessionStatsList session();
  // `drilled` names a reflex's window while a sparring partner opens it.
  const ui::StripContent& strip(const std::optional<std::string>& drilled = {});

  // Takes what the jobs have finished, and asks for the report of the open page. Call it for each
  // frame in which the panel shows.
  ui::StatsView refreshed_view();
  void carry_out(const ui::StatsIntents& intents);

 private:
  // Hours of play, and a bound on what a session left running can take.
  static constexpr std::size_t kMostAttempts = 4000;

  StatsQuery query();
  void survey(const SessionStatsList& sessions);
  void export_report(ui::ReportFormat format);

  TuningEditor* editor_;
  std::filesystem::path reports_folder_;
  analysis::AttemptLog log_{kMostAttempts};
  SessionStatsList session_;
  std::size_t session_revision_ = 0;
  ui::StripContent strip_;
  std::size_t strip_revision_ = 0;
  RecordingStatsReader recordings_;

  // The windows that these sessions offer, and the one that was last played in them.
  SessionStatsList surveyed_;
  std::vector<analysis::NamedWindow> windows_;
  std::string last_played_ = analysis::kUsualWindow;

  ui::StatsOptions options_;
  // One for each page, so that a page never shows another's report.
  std::array<StatsJob, 3> reports_;
  os::Job<std::filesystem::path> exporting_;
  ui::StatusLine status_;
};

}  // namespace plusone::client
