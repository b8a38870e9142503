#include "ui/panels/stats/stats_panel.hpp"

#include <fmt/format.h>

#include "analysis/stats/wording.hpp"
#include "base/words.hpp"
#include "os/files.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/stats/report_view.hpp"

namespace plusone::ui {
namespace {

struct ExportFormat {
  std::string_view label;
  const char* file_name;
  std::string (*write)(const analysis::Report&);
};

constexpr std::array<ExportFormat, 3> kExportFormats{
    {{"HTML", "timing.html", analysis::report_html},
     {"CSV", "timing.csv", analysis::report_csv},
     {"JSON", "timing.json", analysis::report_json}}};

}  // namespace

StatsPanel::StatsPanel(TuningPanel& tuning, const os::UserDirs& dirs)
    : tuning_(&tuning), reports_folder_(dirs.data / "reports"), archive_(dirs.recordings()) {}

void StatsPanel::draw() {
  if (tuning_->blind()) {
    note("Statistics are hidden until the blind test's answer is shown.");
    return;
  }
  bool came_into_view =
      std::exchange(last_frame_drawn_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
  static const std::vector<std::string> pages{"Summary", "What if", "Trend"};
  if (const auto chosen = segments(pages, static_cast<std::size_t>(page_))) {
    page_ = static_cast<Page>(*chosen);
    notice_ = {};
    came_into_view = true;
  }
  if (came_into_view && (uses_recordings_ || page_ == Page::trend)) archive_.refresh();
  if (auto outcome = job_.poll()) notice_ = std::move(*outcome);

  switch (page_) {
    case Page::summary: draw_summary(); break;
    case Page::what_if: draw_what_if(); break;
    case Page::trend: draw_trend(); break;
  }
}

void StatsPanel::draw_strip(const Canvas& canvas, const Box& box) {
  if (tuning_->blind()) return;
  if (std::exchange(strip_revision_, log_.revision()) != log_.revision()) {
    strip_ = strip_content(log_.trials());
  }
  draw_press_strip(canvas, box, strip_);
}

void StatsPanel::draw_source() {
  static const std::vector<std::string> sources{"This session", "All my recordings"};
  if (const auto chosen = dropdown("Attempts of", sources, uses_recordings_ ? 1 : 0)) {
    uses_recordings_ = *chosen == 1;
    if (uses_recordings_) archive_.refresh();
  }
  if (!uses_recordings_ && log_.is_full()) {
    note(fmt::format("The last {} attempts. Recordings keep all of theirs.", kMostAttempts));
  }
}

void StatsPanel::draw_summary() {
  draw_source();
  const StatsQuery query{.sessions = chosen_sessions()};
  const analysis::Report* report = report_from(summary_, query);
  if (report != nullptr) draw_report_summary(*report);
  if (uses_recordings_) draw_archive_notes();
  if (report == nullptr) return;
  draw_export(query);
  if (uses_recordings_) return;
  if (button("Start counting afresh", Emphasis::plain, ImGui::GetContentRegionAvail().x))
    log_.clear();
  tooltip("Forget this session's attempts. Recordings keep theirs.");
}

void StatsPanel::draw_what_if() {
  draw_source();
  TuningEditor& editor = tuning_->editor();
  const StatsQuery query = what_if_page_.query(chosen_sessions(), editor);
  const analysis::Report* report = report_from(what_if_, query);
  if (report != nullptr) what_if_page_.draw(*report, what_if_.problem(), editor);
  if (uses_recordings_) draw_archive_notes();
  if (report != nullptr) draw_export(query);
}

void StatsPanel::draw_trend() {
  const StatsQuery query{.sessions = archive_.contents().sessions};
  const analysis::Report* report = report_from(trend_, query);
  if (report != nullptr) draw_report_trend(*report);
  draw_archive_notes();
  if (report != nullptr) draw_export(query);
}

void StatsPanel::draw_archive_notes() {
  const Archive::Contents& contents = archive_.contents();
  if (contents.others > 0) {
    note(fmt::format("Left out: {} played by a bot or a script.",
                     counted(contents.others, "recording")));
  }
  if (contents.in_subfolders > 0) {
    note(fmt::format("Left out: {} in subfolders.", counted(contents.in_subfolders, "recording")));
  }
  for (const std::string& problem : contents.problems) draw_notice({problem, true});
  if (contents.sessions &&
      button("Look for new recordings", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    archive_.refresh();
  }
}

void StatsPanel::draw_export(const StatsQuery& query) {
  constexpr float kGap = 3;
  section("Export");
  draw_notice(notice_);
  const float width = (ImGui::GetContentRegionAvail().x - 2 * kGap) / 3;
  for (const ExportFormat& format : kExportFormats) {
    if (&format != kExportFormats.data()) ImGui::SameLine(0, kGap);
    if (!button(format.label, Emphasis::plain, width) || job_.is_busy() || !query.sessions)
      continue;
    job_.start([query, format, folder = reports_folder_] {
      const std::string contents = format.write(answer(query));
      const std::filesystem::path file = os::claim_new_file(folder / format.file_name);
      os::write_atomically(file, contents);
      return "Wrote " + file.string();
    });
  }
}

SessionStatsList StatsPanel::chosen_sessions() {
  return uses_recordings_ ? archive_.contents().sessions : session();
}

SessionStatsList StatsPanel::session() {
  if (std::exchange(session_revision_, log_.revision()) != log_.revision() || !session_) {
    auto sessions = std::make_shared<std::vector<analysis::SessionStats>>();
    sessions->push_back(analysis::session_stats_of(
        log_, log_.is_full() ? "The end of this session" : "This session"));
    session_ = std::move(sessions);
  }
  return session_;
}

const analysis::Report* StatsPanel::report_from(Analyst& analyst, const StatsQuery& query) const {
  analyst.ask(query);
  const analysis::Report* report = analyst.report();
  if (!query.sessions) {
    note("Reading your recordings…");
    return nullptr;
  }
  if (report == nullptr || report->overall.finishers > 0 || !report->other_speeds.empty())
    return report;
  note(uses_recordings_ || page_ == Page::trend
           ? "None of your recordings holds an attempt yet. Record a session, and it shows here."
           : "No attempts yet. Land a whole chain, then press a skill late in the stun.");
  return nullptr;
}

}  // namespace plusone::ui
