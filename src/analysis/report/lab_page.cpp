#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/metrics.hpp"
#include "analysis/report/chart.hpp"
#include "analysis/report/lab_curves.hpp"
#include "analysis/report/lab_maps.hpp"
#include "analysis/report/lab_page.hpp"

namespace plusone::lab {
namespace {

using analysis::Bar;
using analysis::card;
using analysis::element;
using analysis::Html;
using analysis::TextTable;

constexpr std::size_t kMostOpenRows = 30;

// A column of a table that has a row for each setting.
struct CellColumn {
  std::string title;
  std::function<std::string(std::size_t)> words;
};

Html paragraphs(std::span<const std::string> lines) {
  Html all;
  for (const std::string& line : lines) all += element("p", "", line);
  return all;
}

Html metric_tiles(const Results& results) {
  Html tiles;
  for (const Metric& metric : chief_metrics(results)) {
    const Interval figure = metric.of(results.cells.front().totals).value();
    tiles += analysis::tile(metric.title(), number_text(figure.mean, metric.scale()),
                            range_text(figure, metric.scale()));
  }
  return element("div", "tiles", tiles);
}

Html figures_card(const Results& results) {
  TextTable table{{{"", false}, {"mean"}, {"95% interval"}}, {}};
  const auto add = [&](const Metric& metric) {
    const std::optional<Interval> figure = metric.of(results.cells.front().totals);
    if (!figure) return;
    table.rows.push_back({metric.title(), number_text(figure->mean, metric.scale()),
                          range_text(figure, metric.scale())});
  };
  for (const Share share : every<Share>()) {
    if (results.tells(share)) add({share, results.activity});
  }
  for (const Figure figure : every<Figure>()) add({figure, results.activity});
  return card("All figures", "Amounts are the player's, in one run.", analysis::html_table(table));
}

template <class Reason>
Html reason_bars(const Totals& totals) {
  std::vector<Bar> bars;
  for (const Reason reason : every<Reason>()) {
    const std::optional<Interval> rate = totals.rate(reason);
    if (!rate || rate->mean == 0) continue;
    bars.push_back({std::string(title_of(reason)), range_text(rate, Scale::share), rate->mean,
                    number_text(rate->mean, Scale::share), name_of(analysis::Ink::late)});
  }
  std::ranges::stable_sort(bars, std::greater(), &Bar::length);
  return analysis::bar_list(bars);
}

Html single_cards(const Results& results) {
  const Totals& totals = results.cells.front().totals;
  const Html causes =
      card("Failures by cause", fmt::format("Shares of the {}s.", opening_noun(results)),
           reason_bars<Failure>(totals)) +
      card("Defeats by cause", "Shares of the runs.", reason_bars<Defeat>(totals));
  return metric_tiles(results) + element("div", "pair", causes) +
         (is_drill(results.activity) ? Html() : lengths_card(totals)) + figures_card(results);
}

// For dice, choices and text, which lie on no scale.
Html bar_cards(const Results& results) {
  Html cards;
  for (const Metric& metric : chief_metrics(results)) {
    std::vector<Bar> bars;
    for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
      const std::optional<Interval> figure = metric.of(results.cells[cell].totals);
      bars.push_back({results.axes.front().labels[cell], range_text(figure, metric.scale()),
                      figure ? figure->mean : 0, mean_text(figure, metric.scale()),
                      name_of(analysis::Ink::gold)});
    }
    cards += card(metric.title(),
                  fmt::format("By {}, with the 95% intervals.", results.axes.front().name),
                  analysis::bar_list(bars));
  }
  return element("div", "pair", cards);
}

Html layout_cards(const Results& results) {
  switch (results.layout) {
    case Layout::single: return single_cards(results);
    case Layout::grid: return grid_map_cards(results);
    case Layout::sweep:
    case Layout::solve:
      if (results.axes.size() > 1) return sweep_map_cards(results);
      return results.axes.front().values.empty() ? bar_cards(results) : curve_cards(results);
    case Layout::population: return bar_cards(results);
    case Layout::comparison: break;
  }
  return {};
}

// A long one is folded away.
Html settings_table(const Results& results, std::span<const CellColumn> columns) {
  if (columns.empty()) return {};
  TextTable table;
  for (const Axis& axis : results.axes) table.columns.push_back({axis.name, false});
  for (const CellColumn& column : columns) table.columns.push_back({column.title});
  for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
    if (results.cells[cell].totals.runs == 0) continue;
    std::vector<std::string>& row = table.rows.emplace_back();
    const std::vector<std::size_t> place = results.place_of(cell);
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
      row.push_back(results.axes[axis].labels[place[axis]]);
    }
    for (const CellColumn& column : columns) row.push_back(column.words(cell));
  }
  Html html = analysis::html_table(table);
  if (table.rows.size() <= kMostOpenRows) return html;
  return element("details", "",
                 element("summary", "", fmt::format("{} settings", table.rows.size())) + html);
}

std::string with_margin(const std::optional<Interval>& figure, Scale scale, const Metric& metric) {
  if (!figure) return "-";
  return fmt::format("{} {}", number_text(figure->mean, scale), margin_text(figure, metric));
}

CellColumn metric_column(const Results& results, const Metric& metric) {
  return {metric.title(), [&results, metric](std::size_t cell) {
            return with_margin(metric.of(results.cells[cell].totals), metric.scale(), metric);
          }};
}

Html settings_card(const Results& results) {
  std::vector<CellColumn> columns;
  for (const Metric& metric : chief_metrics(results)) {
    if (!metric.is_failure()) columns.push_back(metric_column(results, metric));
  }
  const auto is_compared = [](const Cell& cell) { return cell.differences.runs > 0; };
  if (std::ranges::any_of(results.cells, is_compared)) {
    const auto change = [&results](std::size_t cell) {
      const Metric wins(Share::win, results.activity);
      return with_margin(wins.change(results, cell), wins.change_scale(), wins);
    };
    columns.insert(columns.begin() + 1, {"Change", change});
  }
  return card("Every setting",
              "With the margins of the 95% intervals. A change is in points, run by run against "
              "the setting that has none.",
              settings_table(results, columns));
}

template <class Reason>
Html reasons_table(const Results& results) {
  std::vector<CellColumn> columns;
  for (const Reason reason : every<Reason>()) {
    const auto happened = [reason](const Cell& cell) {
      return cell.totals.rate(reason).value_or(Interval{}).mean > 0;
    };
    if (std::ranges::none_of(results.cells, happened)) continue;
    columns.push_back({std::string(title_of(reason)), [&results, reason](std::size_t cell) {
                         return mean_text(results.cells[cell].totals.rate(reason), Scale::share);
                       }});
  }
  return settings_table(results, columns);
}

Html seeds_card(const Findings& findings) {
  const Results& results = findings.results;
  std::vector<CellColumn> columns;
  if (results.cells.size() > 1 && results.layout != Layout::solve) {
    columns.push_back({"cell", [](std::size_t cell) { return std::to_string(cell + 1); }});
  }
  for (const Notable which : every<Notable>()) {
    columns.push_back({std::string(name_of(which)), [&results, which](std::size_t cell) {
                         return seed_text(results, cell, which);
                       }});
  }
  return card("Seeds", "Any run can be opened in the replay viewer, as this median one:",
              element("p", "", element("code", "", example_command(findings))) +
                  settings_table(results, columns));
}

Html table_cards(const Results& results) {
  if (results.axes.empty()) return {};
  return settings_card(results) +
         card("Failures in each setting", fmt::format("Shares of the {}s.", opening_noun(results)),
              reasons_table<Failure>(results)) +
         card("Defeats in each setting", "Shares of the runs.", reasons_table<Defeat>(results));
}

}  // namespace

std::string lab_html(const Findings& findings) {
  const Results& results = findings.results;
  Html body = card("Take care", "", paragraphs(cautions(results)));
  if (results.solution) {
    body += card("The answer", "", element("p", "lead", solution_text(results)));
  }
  if (results.runs > 0) body += layout_cards(results) + table_cards(results) + seeds_card(findings);
  body += card("The bot", "", paragraphs(findings.notes));
  return analysis::html_page(results.title,
                             fmt::format("{} {}", bot_text(results), sampling_text(results)), body);
}

}  // namespace plusone::lab
