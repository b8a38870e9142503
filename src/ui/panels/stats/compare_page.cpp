#include "ui/panels/stats/compare_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/report/comparison_report.hpp"
#include "analysis/stats/summary_text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/stats/report_view.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

// A name, then A, B and their difference.
void draw_compared_line(const std::array<std::string, 4>& cells, ImU32 ink) {
  constexpr std::array kRightEdges{0.44F, 0.72F, 1.0F};
  const Box box = reserve({0, 15});
  const Canvas canvas = Canvas::in_window();
  canvas.text(box.point({0, 0.5F}), cells[0], {Font::small, ink, anchor::kLeft});
  for (std::size_t column = 0; column < kRightEdges.size(); ++column) {
    canvas.text(box.point({kRightEdges.at(column), 0.5F}), cells.at(column + 1),
                {Font::small, ink, anchor::kRight});
  }
}

void draw_compared_figure(analysis::Figure figure, const analysis::ComparedFigure& compared) {
  const auto a = analysis::side_in_words(figure, compared.sides[0]);
  const auto b = analysis::side_in_words(figure, compared.sides[1]);
  const auto difference = analysis::difference_in_words(figure, compared.difference);
  reserve({0, 2});
  draw_compared_line(
      {std::string(analysis::figure_title(figure)), a.value, b.value, difference.value},
      colour::kText);
  draw_compared_line({"", a.interval, b.interval, difference.interval}, colour::kMuted);
  tooltip("95% intervals.");
  if (compared.finding == analysis::Finding::too_few) return;
  draw_compared_line(
      {"", "", "", analysis::finding_in_words(figure, compared.finding)},
      compared.finding == analysis::Finding::unclear ? colour::kMuted : colour::kGold);
}

void draw_compared_window(const analysis::ComparedWindow& window) {
  section(window.title);
  draw_compared_line({"", "A", "B", "B − A"}, colour::kMuted);
  draw_compared_line({"Attempts", std::to_string(window.sides[0].summary.attempts),
                      std::to_string(window.sides[1].summary.attempts), ""},
                     colour::kText);
  for (const analysis::Figure figure : every<analysis::Figure>())
    draw_compared_figure(figure, window.figures[figure]);
  if (window.figures[analysis::Figure::success].finding == analysis::Finding::too_few)
    text("Too few attempts for a finding.", colour::kGold, Font::small);
  for (std::size_t side = 0; side < window.sides.size(); ++side) {
    const analysis::ComparedPresses& presses = window.sides.at(side);
    if (!presses.windows) continue;
    note(fmt::format("{}: a window of {}, with {}", analysis::kSideNames.at(side),
                     analysis::width_in_words(presses), fmt::join(presses.weapons, ", ")));
    const Box box = reserve({0, 84});
    draw_histogram(
        box, presses.histogram, *presses.windows,
        {110 * window.tallest_share(), 100 / static_cast<double>(presses.summary.attempts), "%"});
    tooltip("Each press minus the window's centre, in ms, as a share of that side's presses. " +
            analysis::bands_in_words(*presses.windows));
  }
  if (const std::string wild = analysis::off_the_charts(window); !wild.empty()) note(wild);
}

void draw_compared_tuning(const analysis::Comparison& comparison) {
  section("Tuning that differs");
  if (comparison.tuning.empty()) note("None.");
  for (const std::vector<std::string>& row : analysis::tuning_table(comparison).rows) {
    text(row[0], colour::kText, Font::small);
    if (!row[1].empty() || !row[2].empty()) note(fmt::format("   A {}    B {}", row[1], row[2]));
  }
}

}  // namespace

void draw_compare_page(const analysis::Comparison& comparison) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 2});
  for (std::size_t side = 0; side < comparison.sessions.size(); ++side) {
    const std::vector<analysis::PlayedBy>& hands = comparison.sessions.at(side).hands;
    if (hands == std::vector{analysis::PlayedBy::person}) continue;
    text(fmt::format("{} was played by {}", analysis::kSideNames.at(side),
                     analysis::players_in_words(hands)),
         colour::kGold, Font::small);
  }
  for (const std::string& caution : analysis::cautions_on(comparison)) note(caution);
  if (comparison.windows.empty()) note("Neither has an attempt yet.");
  for (const analysis::ComparedWindow& window : comparison.windows) draw_compared_window(window);
  draw_compared_tuning(comparison);
  ImGui::PopStyleVar();
}

}  // namespace plusone::ui
