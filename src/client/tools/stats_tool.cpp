#include "client/tools/stats_tool.hpp"

#include <algorithm>

#include "client/live/clock_caution.hpp"
#include "client/stores/exports.hpp"
#include "os/files.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::client {
namespace {

struct ReportWriter {
  const char* file_name;
  std::string (*write)(const analysis::Report&);
};

// By ui::ReportFormat.
constexpr std::array<ReportWriter, 3> kReportWriters{{{"timing.html", analysis::report_html},
                                                      {"timing.csv", analysis::report_csv},
                                                      {"timing.json", analysis::report_json}}};

// The newest openings of the reflex that is being drilled, or of the window that was last played.
analysis::AttemptRecords strip_records(std::span<const analysis::AttemptRecord> records,
                                       const std::optional<std::string>& drilled) {
  constexpr std::size_t kMostLookedAt = 20 * ui::kStripPresses;
  const std::string window =
      drilled.value_or(analysis::last_played(records).value_or(analysis::kUsualWindow));
  analysis::AttemptRecords openings;
  for (const auto& record : records.last(std::min(records.size(), kMostLookedAt)))
    std::ranges::move(analysis::openings_of(record, window), std::back_inserter(openings));
  return openings;
}

}  // namespace

SessionStatsList StatsTool::session() {
  if (std::exchange(session_revision_, log_.revision()) != log_.revision() || !session_) {
    auto sessions = std::make_shared<std::vector<analysis::SessionStats>>();
    sessions->push_back(analysis::session_stats_of(
        log_, log_.is_full() ? "The end of this session" : "This session"));
    session_ = std::move(sessions);
  }
  return session_;
}

const ui::StripContent& StatsTool::strip(const std::optional<std::string>& drilled) {
  if (std::exchange(strip_revision_, log_.revision()) != log_.revision()) {
    strip_ = ui::strip_content(strip_records(log_.records(), drilled));
  }
  return strip_;
}

ui::StatsView StatsTool::refreshed_view() {
  try {
    if (exporting_.finished()) status_ = {hand_over(exporting_.take(), "Wrote")};
  } catch (const std::exception& error) {
    status_ = {error.what(), true};
  }
  StatsJob& job = reports_.at(static_cast<std::size_t>(options_.page));
  job.ask(query());
  const RecordingStatsReader::Contents& recorded = recordings_.contents();
  return {.options = options_,
          .values = editor_->state(),
          .skipped = recorded.sessions ? &recorded.skipped : nullptr,
          .report = job.report(),
          .problem = job.problem(),
          .kept_attempts = log_.is_full() ? std::optional(kMostAttempts) : std::nullopt,
          .status = status_,
          .clock_caution = clock_caution(),
          .windows = windows_};
}

void StatsTool::carry_out(const ui::StatsIntents& intents) {
  if (intents.options.page != options_.page) status_ = {};
  options_ = intents.options;
  if (intents.read_recordings) recordings_.refresh();
  if (intents.forget_session) log_.clear();
  if (intents.use_tried_values && editor_->set(options_.tried)) options_.tried.clear();
  if (intents.export_as) export_report(*intents.export_as);
}

StatsQuery StatsTool::query() {
  SessionStatsList sessions =
      options_.needs_recordings() ? recordings_.contents().sessions : session();
  if (sessions && sessions != surveyed_) survey(sessions);
  std::string window = options_.window.value_or(last_played_);
  if (options_.page != ui::StatsPage::what_if)
    return {.sessions = std::move(sessions), .window = std::move(window)};
  return {std::move(sessions), editor_->tuning(), options_.tried,
          options_.assumption, options_.target,   std::move(window)};
}

void StatsTool::survey(const SessionStatsList& sessions) {
  surveyed_ = sessions;
  const Tuning& tuning = *editor_->tuning();
  last_played_ = tuning.windows[practised_window(tuning, {})].name;
  for (const analysis::SessionStats& session : *sessions)
    last_played_ = analysis::last_played(session.records).value_or(last_played_);
  windows_ = analysis::windows_in(*sessions);
  std::erase_if(windows_, [&](const analysis::NamedWindow& window) {
    const std::optional<WindowId> id = tuning.windows.find(window.name);
    return !window.played && !(id && window_spec(tuning, *id).enabled);
  });
}

void StatsTool::export_report(ui::ReportFormat format) {
  const StatsQuery asked = query();
  if (exporting_.started() || !asked.sessions) return;
  const ReportWriter writer = kReportWriters.at(static_cast<std::size_t>(format));
  exporting_ = os::jobs().start([asked, writer, folder = reports_folder_] {
    const std::string contents = writer.write(full_report(asked));
    std::filesystem::path file = os::claim_new_file(folder / writer.file_name);
    os::write_atomically(file, contents);
    return file;
  });
}

}  // namespace plusone::client
