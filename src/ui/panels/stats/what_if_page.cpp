#include "ui/panels/stats/what_if_page.hpp"

#include <fmt/format.h>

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

const WeaponSpec* most_used(const Tuning& tuning, const std::vector<analysis::GroupRow>& weapons) {
  const auto most = std::ranges::max_element(
      weapons, {}, [](const analysis::GroupRow& row) { return row.summary.attempts; });
  const auto id = most == weapons.end() ? std::nullopt : tuning.weapons.find(most->name);
  return id ? &tuning.weapons[*id] : nullptr;
}

// The stun of the weapon's own blow that the window is a share of, if it is one.
std::optional<std::string> stun_key(const WindowSpec& window, const WeaponSpec& weapon) {
  if (window.measure != EdgeMeasure::share || window.anchor != WindowAnchor::own_hit ||
      !matches(window.on, Move::attack, true)) {
    return std::nullopt;
  }
  const int hit = window.on == MoveFilter::finisher ? weapon.hits : 1;
  if (!overrides_of(weapon, hit - 1).stun) return fmt::format("weapons.{}.stun", weapon.name);
  return fmt::format("weapons.{}.hit{}.stun", weapon.name, hit);
}

}  // namespace

void WhatIfPage::draw(const analysis::Report& report, const StatsView& view,
                      StatsIntents& intents) {
  StatsOptions& options = intents.options;
  draw_finding(report, view.problem, options);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {4, 3});
  draw_window_sliders(report, view.values, options);
  ImGui::PopStyleVar();
  if (auto complaint = rows_.take_complaint()) complaint_ = std::move(*complaint);

  ImGui::BeginDisabled(options.tried.empty());
  const float width = (ImGui::GetContentRegionAvail().x - 3) / 2;
  intents.use_tried_values = button("Use in the game", Emphasis::plain, width);
  ImGui::SameLine(0, 3);
  if (button("Discard", Emphasis::plain, width)) options.tried.clear();
  ImGui::EndDisabled();
  draw_reverse(report, options);

  section("On the target platform");
  draw_slider(view.values, "target.fps", "Frame rate", options);
  draw_slider(view.values, "target.lag", "Lag", options);
}

void WhatIfPage::draw_window_sliders(const analysis::Report& report, const TuningValues& values,
                                     StatsOptions& options) {
  const Tuning& tuning = *values.tuning;
  const std::optional<WindowId> id = tuning.windows.find(report.question.window);
  if (!id) return note("The game's content has no such window, so its edges cannot be tried.");
  const WeaponSpec* weapon = most_used(tuning, report.weapons);
  const auto [start, end] = edge_keys(tuning, *id, weapon);
  const bool has_marks = id == kNPlusTwoWindow;
  draw_slider(values, start, has_marks ? "First mark" : "Window opens", options);
  draw_slider(values, end, has_marks ? "Second mark" : "Window closes", options);
  if (has_marks) draw_slider(values, "n_plus_two.tolerance", "Tolerance", options);
  if (weapon == nullptr) return;
  if (const auto key = stun_key(tuning.windows[*id], *weapon))
    draw_slider(values, *key, display_name(weapon->name) + " stun", options);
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
        "Only the windows and their stun follow the values. Blows, wounds, falls and stamina stay "
        "as "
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
    for (const Assignment& value : report.fit->values) try_value(value, options);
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
