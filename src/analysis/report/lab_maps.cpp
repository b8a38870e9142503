#include "analysis/report/lab_maps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>

#include "analysis/lab/metrics.hpp"
#include "analysis/report/heat_map.hpp"
#include "base/words.hpp"

namespace plusone::lab {
namespace {

using analysis::HeatCell;
using analysis::HeatMap;
using analysis::Html;

constexpr std::string_view kMarginsNote = "The small figure is the margin of the 95% interval.";

std::vector<std::string> headings_of(const Axis& axis) {
  std::vector<std::string> headings = axis.labels;
  std::ranges::transform(headings, headings.begin(), spaced);
  return headings;
}

HeatMap map_over(const Axis& rows, const Axis& columns,
                 const std::function<HeatCell(std::size_t, std::size_t)>& cell_at) {
  HeatMap map{rows.name, columns.name, headings_of(rows), headings_of(columns), {}, {}};
  for (std::size_t row = 0; row < rows.labels.size(); ++row) {
    for (std::size_t column = 0; column < columns.labels.size(); ++column) {
      map.cells.push_back(cell_at(row, column));
    }
  }
  return map;
}

HeatCell metric_cell(const Results& results, const Metric& metric, std::size_t cell) {
  const std::optional<Interval> figure = metric.of(results.cells[cell].totals);
  const std::string label = cell_label(results, cell);
  if (!figure) return {.figure = "-", .tip = fmt::format("{} {}", label, results.cells[cell].note)};
  return {figure->mean, number_text(figure->mean, metric.scale()), margin_text(figure, metric),
          fmt::format("{}: {}", label, interval_text(figure, metric.scale()))};
}

std::vector<double> values_on(const HeatMap& map) {
  std::vector<double> values;
  for (const HeatCell& cell : map.cells) {
    if (cell.value) values.push_back(*cell.value);
  }
  return values;
}

// Shares always run from none to all, so that one colour means one rate on every map.
Html metric_map(HeatMap map, const Metric& metric) {
  const std::vector<double> values = values_on(map);
  const bool own_range = !metric.is_share() && !values.empty();
  const double low = own_range ? std::ranges::min(values) : 0;
  const double high = own_range ? std::ranges::max(values) : 1;
  map.scale = {low, high, number_text(low, metric.scale()), number_text(high, metric.scale())};
  return analysis::heat_map(map);
}

std::size_t grid_cell(const Results& results, std::size_t boss, std::size_t weapon,
                      std::size_t effect) {
  return results.cell_at(std::array{boss, weapon, effect});
}

Html weapons_card(const Results& results, const Metric& wins) {
  const std::size_t plain = results.place_of(results.cells.front().baseline.value_or(0)).back();
  const auto cell_at = [&](std::size_t boss, std::size_t weapon) {
    return metric_cell(results, wins, grid_cell(results, boss, weapon, plain));
  };
  return analysis::card("Weapons against bosses",
                        fmt::format("{} with the armor effect \"{}\". {}", wins.title(),
                                    results.axes[2].labels[plain], kMarginsNote),
                        metric_map(map_over(results.axes[0], results.axes[1], cell_at), wins));
}

HeatCell effect_cell(const Results& results, std::size_t boss, std::size_t effect) {
  std::vector<double> changes;
  int clear = 0;
  for (std::size_t weapon = 0; weapon < results.axes[1].labels.size(); ++weapon) {
    const auto change =
        results.cells[grid_cell(results, boss, weapon, effect)].differences.win_rate();
    if (!change) continue;
    changes.push_back(change->mean);
    if (change->excludes_zero()) ++clear;
  }
  if (changes.empty()) return {.figure = "-"};
  const double mean =
      std::reduce(changes.begin(), changes.end()) / static_cast<double>(changes.size());
  const auto [least, most] = std::ranges::minmax(changes);
  return {mean, number_text(mean, Scale::share_change),
          fmt::format("{} of {}", clear, changes.size()),
          fmt::format("By weapon, {} to {}", number_text(least, Scale::share_change),
                      number_text(most, Scale::share_change))};
}

Html effects_card(const Results& results) {
  // Keeps mere noise pale.
  constexpr double kLeastReach = 0.1;
  HeatMap map = map_over(
      results.axes[0], results.axes[2],
      [&](std::size_t boss, std::size_t effect) { return effect_cell(results, boss, effect); });
  const std::vector<double> changes = values_on(map);
  if (changes.empty()) return {};
  double reach = kLeastReach;
  for (const double change : changes) reach = std::max(reach, std::abs(change));
  map.scale = {-reach, reach, number_text(-reach, Scale::share_change),
               number_text(reach, Scale::share_change), true};
  return analysis::card(
      "Armor effects against bosses",
      "Points of win rate that each adds on the same seeds, as a mean over the "
      "weapons. Below it: with how many of them the 95% interval leaves out zero.",
      analysis::heat_map(map));
}

Html boss_card(const Results& results, const Metric& wins, std::size_t boss) {
  const auto cell_at = [&](std::size_t weapon, std::size_t effect) {
    return metric_cell(results, wins, grid_cell(results, boss, weapon, effect));
  };
  return analysis::card(
      fmt::format("{} against {}", wins.title(), spaced(results.axes[0].labels[boss])),
      results.cells[grid_cell(results, boss, 0, 0)].note,
      metric_map(map_over(results.axes[1], results.axes[2], cell_at), wins));
}

}  // namespace

Html sweep_map_cards(const Results& results) {
  Html cards;
  for (const Metric& metric : chief_metrics(results)) {
    const auto cell_at = [&](std::size_t row, std::size_t column) {
      return metric_cell(results, metric, results.cell_at(std::array{row, column}));
    };
    cards +=
        analysis::card(metric.title(), cards.empty() ? kMarginsNote : "",
                       metric_map(map_over(results.axes[0], results.axes[1], cell_at), metric));
  }
  return cards;
}

Html grid_map_cards(const Results& results) {
  const Metric wins(Share::win, results.activity);
  Html cards = weapons_card(results, wins) + effects_card(results);
  for (std::size_t boss = 0; boss < results.axes[0].labels.size(); ++boss) {
    cards += boss_card(results, wins, boss);
  }
  return cards;
}

}  // namespace plusone::lab
