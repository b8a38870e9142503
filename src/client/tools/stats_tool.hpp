#pragma once

#include "client/tools/miss_tool.hpp"
#include "client/tools/recording_shelf.hpp"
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
      : editor_(&editor),
        reports_folder_(dirs.data / "reports"),
        recordings_(dirs.recordings()),
        shelf_(dirs.recordings()),
        misses_(journal_, dirs.data / "misses") {}

  // Give it the session's start, and then every input and event. `session` has the input in force.
  void follow(const Session& session);
  void applied(const TimedInput& input, const Session& session);
  void observe(const Event& event);
  void reach(Instant now) { journal_.reach(now); }

  // The panel turns to a recording while the viewer shows it, and afterwards back.
  void watch(const std::filesystem::path& recording);
  void stop_watching();
  MissTool& misses() { return misses_; }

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

  // It has no sessions while `waiting_for_` says why.
  StatsQuery query();
  SessionStatsList sessions_of(const ui::StatsSource& source);
  std::optional<ui::StatsSource> against() const;
  void add_other_side(StatsQuery& query);
  void list_sources();
  void survey(const StatsQuery& query);
  void export_report(ui::ReportFormat format);

  TuningEditor* editor_;
  std::filesystem::path reports_folder_;
  analysis::AttemptLog log_{kMostAttempts};
  SessionStatsList session_;
  std::size_t session_revision_ = 0;
  ui::StripContent strip_;
  std::size_t strip_revision_ = 0;
  replay::Journal journal_;
  RecordingStatsReader recordings_;
  RecordingShelf shelf_;
  MissTool misses_;
  std::vector<ui::StatsSource> sources_;
  std::optional<ui::StatsSource> before_watching_;
  ui::StatusLine waiting_for_;

  // The windows that these sessions offer, and the one that was last played in them.
  std::pair<SessionStatsList, SessionStatsList> surveyed_;
  std::vector<analysis::NamedWindow> windows_;
  std::string last_played_ = analysis::kUsualWindow;

  ui::StatsOptions options_;
  // One for each page, so that a page never shows another's report.
  std::array<StatsJob, ui::kStatsPages> reports_;
  os::Job<std::filesystem::path> exporting_;
  ui::StatusLine status_;
};

}  // namespace plusone::client
