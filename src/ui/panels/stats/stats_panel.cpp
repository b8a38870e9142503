#include "ui/panels/stats/stats_panel.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/stats/report_view.hpp"

namespace plusone::ui {
namespace {

void draw_stats_source(const StatsView& view, StatsIntents& intents) {
  static const std::vector<std::string> sources{"This session", "All my recordings"};
  if (const auto chosen = dropdown("Attempts of", sources, view.options.from_recordings ? 1 : 0)) {
    intents.options.from_recordings = *chosen == 1;
    intents.read_recordings = *chosen == 1;
  }
  if (!view.options.from_recordings && view.kept_attempts) {
    note(fmt::format("The last {} attempts. Recordings keep all of theirs.", *view.kept_attempts));
  }
}

void draw_window_choice(const StatsView& view, StatsOptions& options) {
  if (view.windows.size() < 2 && !options.window) return;
  std::vector<std::string> titles{"Last played"};
  std::size_t current = 0;
  for (const analysis::NamedWindow& window : view.windows) {
    if (window.name == options.window) current = titles.size();
    titles.push_back(window.title);
  }
  if (current == 0 && view.report != nullptr) titles.front() = "Last: " + view.report->title;
  const auto chosen = dropdown("Window", titles, current);
  if (!chosen) return;
  options.window.reset();
  if (*chosen > 0) options.window = view.windows[*chosen - 1].name;
}

// Null, with a word on why, while there is nothing to show.
const analysis::Report* report_to_show(const StatsView& view) {
  if (view.options.needs_recordings() && view.skipped == nullptr) {
    note("Reading your recordings…");
    return nullptr;
  }
  const analysis::Report* report = view.report;
  if (report == nullptr || report->overall.finishers > 0 || !report->other_speeds.empty())
    return report;
  if (!report->overall.of_n_plus_one) {
    note(fmt::format("No attempts at {} yet. The dojo can practise it.", report->title));
    return nullptr;
  }
  note(view.options.needs_recordings()
           ? "None of your recordings holds an attempt yet. Record a session, and it shows here."
           : "No attempts yet. Land a whole chain, then press a skill late in the stun.");
  return nullptr;
}

void draw_skipped_recordings(const SkippedRecordings& skipped, StatsIntents& intents) {
  if (skipped.others > 0) {
    note(fmt::format("Left out: {} played by a bot or a script.",
                     counted(skipped.others, "recording")));
  }
  if (skipped.in_subfolders > 0) {
    note(fmt::format("Left out: {} in subfolders.", counted(skipped.in_subfolders, "recording")));
  }
  for (const std::string& problem : skipped.problems) draw_status_line({problem, true});
  if (button("Look for new recordings", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    intents.read_recordings = true;
  }
}

void draw_export(const StatusLine& status, StatsIntents& intents) {
  constexpr float kGap = 3;
  constexpr std::array kLabels{"HTML", "CSV", "JSON"};
  section("Export");
  draw_status_line(status);
  const float width = (ImGui::GetContentRegionAvail().x - 2 * kGap) / 3;
  for (std::size_t index = 0; index < kLabels.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, kGap);
    if (button(kLabels.at(index), Emphasis::plain, width))
      intents.export_as = static_cast<ReportFormat>(index);
  }
}

}  // namespace

StatsIntents StatsPanel::draw(const StatsView& view) {
  const StatsOptions& options = view.options;
  StatsIntents intents{.options = options};
  bool came_into_view =
      std::exchange(last_frame_drawn_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
  static const std::vector<std::string> pages{"Summary", "What if", "Trend"};
  if (const auto chosen = segments(pages, static_cast<std::size_t>(options.page))) {
    intents.options.page = static_cast<StatsPage>(*chosen);
    came_into_view = true;
  }
  intents.read_recordings = came_into_view && intents.options.needs_recordings();
  if (options.page != StatsPage::trend) draw_stats_source(view, intents);
  draw_window_choice(view, intents.options);

  draw_status_line({view.clock_caution});

  const analysis::Report* report = report_to_show(view);
  if (report != nullptr) {
    switch (options.page) {
      case StatsPage::summary: draw_report_summary(*report); break;
      case StatsPage::what_if: what_if_page_.draw(*report, view, intents); break;
      case StatsPage::trend: draw_report_trend(*report); break;
    }
  }
  if (options.needs_recordings() && view.skipped != nullptr)
    draw_skipped_recordings(*view.skipped, intents);
  if (report == nullptr) return intents;
  draw_export(view.status, intents);
  if (options.page == StatsPage::summary && !options.from_recordings) {
    intents.forget_session =
        button("Start counting afresh", Emphasis::plain, ImGui::GetContentRegionAvail().x);
    tooltip("Forget this session's attempts. Recordings keep theirs.");
  }
  return intents;
}

}  // namespace plusone::ui
