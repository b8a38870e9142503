#include "ui/panels/stats/stats_panel.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "base/words.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/stats/compare_page.hpp"
#include "ui/panels/stats/misses_page.hpp"
#include "ui/panels/stats/report_view.hpp"

namespace plusone::ui {
namespace {

// In two rows, as five names do not fit in one. Returns whether the page was turned.
bool draw_page_choice(StatsPage& page) {
  static const std::array<std::string, kStatsPages> titles{"Summary", "What if", "Trend",
                                                           "Worst misses", "Compare"};
  constexpr auto kFirstRow = static_cast<std::size_t>(StatsPage::misses);
  const auto current = static_cast<std::size_t>(page);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 3});
  std::optional<std::size_t> chosen = segments(std::span(titles).first(kFirstRow), current);
  ImGui::PopStyleVar();
  const auto second = segments(std::span(titles).subspan(kFirstRow),
                               current < kFirstRow ? kStatsPages : current - kFirstRow);
  if (second) chosen = kFirstRow + *second;
  if (chosen) page = static_cast<StatsPage>(*chosen);
  return chosen.has_value();
}

std::optional<StatsSource> choose_source(std::string_view name, const StatsView& view,
                                         const std::optional<StatsSource>& current) {
  std::vector<std::string> titles;
  std::ranges::transform(view.sources, std::back_inserter(titles), &StatsSource::title);
  const auto place =
      std::find(view.sources.begin(), view.sources.end(), current) - view.sources.begin();
  // A recording's name needs more room than a row's usual label leaves.
  const IdScope id(name);
  const Box label = reserve({text_size(name, Font::body).x + 10, ImGui::GetFrameHeight()});
  Canvas::in_window().text(label.point({0, 0.5F}), name, {.anchor = anchor::kLeft});
  ImGui::SameLine(0, 0);
  const auto chosen =
      dropdown_field(titles, static_cast<std::size_t>(place), ImGui::GetContentRegionAvail().x);
  return chosen ? std::optional(view.sources[*chosen]) : std::nullopt;
}

void draw_stats_source(const StatsView& view, StatsOptions& options) {
  const bool compares = view.options.page == StatsPage::compare;
  if (compares) {
    if (auto chosen = choose_source("A", view, view.against)) options.against = std::move(chosen);
  }
  if (auto chosen = choose_source(compares ? "B" : "Attempts of", view, options.source))
    options.source = std::move(*chosen);
  if (options.source.kind == StatsSource::Kind::session && view.kept_attempts) {
    note(fmt::format("The last {} attempts. Recordings keep all of theirs.", *view.kept_attempts));
  }
}

void draw_window_choice(const StatsView& view, StatsOptions& options) {
  if (view.windows.size() < 2 && !options.window) return;
  std::vector<std::string> titles{view.options.shows_every_window() ? "All" : "Last played"};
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
  const analysis::Report* report = view.report;
  if (report == nullptr || report->overall.finishers > 0 || !report->other_speeds.empty())
    return report;
  if (!report->overall.of_n_plus_one) {
    note(fmt::format("No attempts at {} yet. The dojo can practise it.", report->title));
    return nullptr;
  }
  if (view.options.source.kind == StatsSource::Kind::recording &&
      !view.options.needs_recordings()) {
    note("This recording holds no attempt.");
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

void draw_export(const StatsView& view, StatsIntents& intents) {
  constexpr float kGap = 3;
  constexpr std::array kLabels{"HTML", "CSV", "JSON"};
  std::vector formats{ReportFormat::html, ReportFormat::csv, ReportFormat::json};
  if (view.options.page == StatsPage::compare) std::erase(formats, ReportFormat::csv);
  section("Export");
  draw_status_line(view.status);
  const float width =
      (ImGui::GetContentRegionAvail().x + kGap) / static_cast<float>(formats.size()) - kGap;
  for (const ReportFormat format : formats) {
    if (format != formats.front()) ImGui::SameLine(0, kGap);
    if (button(kLabels.at(static_cast<std::size_t>(format)), Emphasis::plain, width))
      intents.export_as = format;
  }
}

}  // namespace

bool StatsPanel::draw_page(const StatsView& view, StatsIntents& intents) {
  if (!view.waiting_for.words.empty()) {
    view.waiting_for.is_error ? draw_status_line(view.waiting_for) : note(view.waiting_for.words);
    return false;
  }
  if (view.misses != nullptr) intents.visit = draw_misses_page(*view.misses, view);
  if (view.comparison != nullptr) draw_compare_page(*view.comparison);
  const analysis::Report* report = report_to_show(view);
  if (report == nullptr) return view.comparison != nullptr;
  if (view.options.page == StatsPage::summary) draw_report_summary(*report);
  if (view.options.page == StatsPage::what_if) what_if_page_.draw(*report, view, intents);
  if (view.options.page == StatsPage::trend) draw_report_trend(*report);
  return true;
}

StatsIntents StatsPanel::draw(const StatsView& view) {
  const StatsOptions& options = view.options;
  StatsIntents intents{.options = options};
  bool came_into_view =
      std::exchange(last_frame_drawn_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
  came_into_view |= draw_page_choice(intents.options.page);
  if (options.page != StatsPage::trend) draw_stats_source(view, intents.options);
  intents.list_recordings = came_into_view;
  intents.read_recordings =
      intents.options.needs_recordings() && (came_into_view || !options.needs_recordings());
  draw_window_choice(view, intents.options);

  draw_status_line({view.clock_caution});

  const bool can_export = draw_page(view, intents);
  if (options.needs_recordings() && view.skipped != nullptr)
    draw_skipped_recordings(*view.skipped, intents);
  if (!can_export) return intents;
  draw_export(view, intents);
  if (options.page == StatsPage::summary && options.source.kind == StatsSource::Kind::session) {
    intents.forget_session =
        button("Start counting afresh", Emphasis::plain, ImGui::GetContentRegionAvail().x);
    tooltip("Forget this session's attempts. Recordings keep theirs.");
  }
  return intents;
}

}  // namespace plusone::ui
