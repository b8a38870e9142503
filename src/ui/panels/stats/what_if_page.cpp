#include "ui/panels/stats/what_if_page.hpp"

#include <algorithm>

#include "analysis/stats/summary_text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/stats/report_view.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

// In a box of fixed height, so that the sliders below hold still as the words change.
void steady_text(std::string_view words, Font font, ImU32 colour, float lines) {
  const Box box = reserve({0, lines * font_size(font)});
  Canvas::in_window().text_within(box, box.min, words,
                                  {.font = font, .colour = colour, .wrap_width = box.width()});
}

const analysis::GroupRow* most_used(const std::vector<analysis::GroupRow>& weapons) {
  const auto most = std::ranges::max_element(
      weapons, {}, [](const analysis::GroupRow& row) { return row.summary.attempts; });
  return most == weapons.end() ? nullptr : &*most;
}

}  // namespace

void WhatIfPage::draw(const analysis::Report& report, const StatsView& view,
                      StatsIntents& intents) {
  StatsOptions& options = intents.options;
  draw_finding(report, view.problem, options);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  draw_slider(view.values, "n_plus_one.start", "Window opens", options);
  draw_slider(view.values, "n_plus_one.end", "Window closes", options);
  if (const analysis::GroupRow* weapon = most_used(report.weapons)) {
    draw_slider(view.values, "weapons." + weapon->name + ".stun",
                display_name(weapon->name) + " stun", options);
  }
  ImGui::PopStyleVar();
  if (auto complaint = rows_.take_complaint()) complaint_ = std::move(*complaint);

  ImGui::BeginDisabled(options.tried.empty());
  const float width = (ImGui::GetContentRegionAvail().x - 3) / 2;
  intents.use_tried_values = button("Use in the game", Emphasis::plain, width);
  ImGui::SameLine(0, 3);
  if (button("Discard", Emphasis::plain, width)) options.tried.clear();
  ImGui::EndDisabled();
  draw_reverse(report, options);
}

void WhatIfPage::draw_finding(const analysis::Report& report, const std::string& problem,
                              StatsOptions& options) {
  static const std::vector<std::string> assumptions{"Same press times", "Follows the window"};
  if (const auto chosen =
          dropdown("The player", assumptions, static_cast<std::size_t>(options.assumption))) {
    options.assumption = static_cast<analysis::Assumption>(*chosen);
  }
  if (problem.empty() && complaint_.empty()) {
    steady_text(analysis::what_if_in_words(report.as_recorded, report.overall, report.hands),
                Font::bold, colour::kGold, 2);
    steady_text(analysis::assumption_in_words(report.question.assumption), Font::small,
                colour::kMuted, 2);
    tooltip(
        "Only the stun and its windows follow the values. Blows, wounds, falls and stamina stay as "
        "they happened.");
  } else {
    const float height = 2 * font_size(Font::bold) + ImGui::GetStyle().ItemSpacing.y;
    steady_text(complaint_.empty() ? problem : complaint_, Font::small, colour::kBad,
                2 + height / font_size(Font::small));
  }
  draw_error_histogram(report, 96);
}

void WhatIfPage::draw_slider(const TuningValues& values, const std::string& key,
                             std::string_view label, StatsOptions& options) {
  const auto index = values.index_of(key);
  if (!index) return;
  const Value& in_game = values.value(*index);
  const auto tried = std::ranges::find(options.tried, key, &Assignment::key);
  const Value value = tried == options.tried.end() ? in_game : tried->value;
  const auto edit = rows_.draw({values.tunable(*index), label, value, in_game});
  if (!edit) return;
  try_value({key, edit->value}, options);
  // So that it follows the game's value again.
  std::erase(options.tried, Assignment{key, in_game});
}

void WhatIfPage::draw_reverse(const analysis::Report& report, StatsOptions& options) {
  section("The window for a success rate");
  auto wanted = static_cast<int>(std::lround(options.target * 100));
  if (slider("Target, %", wanted, 5, 100)) options.target = wanted / 100.0;
  steady_text(analysis::fit_in_words(report.fit, report.question.target, report.overall.attempts),
              Font::small, colour::kText, 4);
  ImGui::BeginDisabled(!report.fit);
  if (button("Try this window", Emphasis::plain, ImGui::GetContentRegionAvail().x)) {
    try_value({"n_plus_one.start", report.fit->start}, options);
    try_value({"n_plus_one.end", report.fit->end}, options);
  }
  ImGui::EndDisabled();
}

void WhatIfPage::try_value(Assignment assignment, StatsOptions& options) {
  complaint_.clear();
  std::erase_if(options.tried,
                [&assignment](const Assignment& old) { return old.key == assignment.key; });
  options.tried.push_back(std::move(assignment));
}

}  // namespace plusone::ui
