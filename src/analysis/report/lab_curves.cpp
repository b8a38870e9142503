#include "analysis/report/lab_curves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/lab/metrics.hpp"
#include "analysis/report/chart.hpp"

namespace plusone::lab {
namespace {

using analysis::Chart;
using analysis::Html;
using analysis::Ink;
using analysis::Spot;

struct CurvePoint {
  double x{};
  // As it is drawn: a share in percent.
  Interval y;
  std::string tip;
};

// In stretches, which end where a value has no figure.
using Curve = std::vector<std::vector<CurvePoint>>;

Curve curve_of(const Results& results, Scale scale,
               const std::function<std::optional<Interval>(std::size_t)>& figure_at) {
  const double factor = scale == Scale::share || scale == Scale::share_change ? 100 : 1;
  Curve curve(1);
  for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
    const std::optional<Interval> figure = figure_at(cell);
    if (!figure) {
      if (!curve.back().empty()) curve.emplace_back();
      continue;
    }
    const auto drawn = [&](double y) { return factor * (std::isfinite(y) ? y : figure->mean); };
    curve.back().push_back(
        {results.axes.front().values[cell],
         {drawn(figure->mean), drawn(figure->low), drawn(figure->high)},
         fmt::format("{}: {}", cell_label(results, cell), interval_text(figure, scale))});
  }
  return curve;
}

Curve curve_of(const Results& results, const Metric& metric) {
  return curve_of(results, metric.scale(),
                  [&](std::size_t cell) { return metric.of(results.cells[cell].totals); });
}

analysis::Axis tunable_axis(const Results& results) {
  const Axis& axis = results.axes.front();
  const auto [low, high] = std::ranges::minmax(axis.values);
  const bool whole = std::ranges::all_of(axis.values, [](double x) { return x == std::round(x); });
  return {low, high, axis.name, "", whole};
}

// Always with zero on it, so that a small change looks small.
analysis::Axis axis_around(const Curve& curve, std::string title) {
  analysis::Axis axis{.high = 1, .title = std::move(title)};
  for (const auto& stretch : curve) {
    for (const CurvePoint& point : stretch) {
      axis.low = std::min(axis.low, 1.08 * point.y.low);
      axis.high = std::max(axis.high, 1.08 * point.y.high);
    }
  }
  return axis;
}

void draw_curve(Chart& chart, const Curve& curve, Ink ink) {
  for (const auto& stretch : curve) {
    std::vector<Spot> lower;
    std::vector<Spot> middle;
    std::vector<Spot> upper;
    for (const CurvePoint& point : stretch) {
      lower.push_back({point.x, point.y.low});
      middle.push_back({point.x, point.y.mean});
      upper.push_back({point.x, point.y.high});
    }
    chart.ribbon(lower, upper, ink);
    chart.line(middle, ink);
    for (const CurvePoint& point : stretch) {
      const Spot at{point.x, point.y.mean};
      stretch.size() > 1 ? chart.dot(at, ink, point.tip)
                         : chart.estimate(at, point.y.low, point.y.high, ink, point.tip);
    }
  }
}

Chart metric_chart(const Results& results, const Metric& metric, analysis::ChartSize size) {
  const Curve curve = curve_of(results, metric);
  Chart chart(tunable_axis(results),
              metric.is_share() ? analysis::Axis{0, 100, metric.title(), "%"}
                                : axis_around(curve, metric.title()),
              size);
  draw_curve(chart, curve, Ink::gold);
  return chart;
}

void mark_solution(Chart& chart, const Results& results, const Solution& solution) {
  const analysis::Axis across = tunable_axis(results);
  const double target = 100 * solution.target;
  chart.dashes({across.low, target}, {across.high, target}, Ink::early);
  chart.label({across.low, target}, "target " + number_text(solution.target, Scale::share));
  if (!solution.reached) return;
  const double answer = results.axes.front().values[solution.cell];
  chart.band({solution.low, 0}, {solution.high, 100}, Ink::early);
  chart.dashes({answer, 0}, {answer, 100}, Ink::early);
  chart.label({answer, 0}, results.axes.front().labels[solution.cell]);
}

Html headline_curve(const Results& results, const Metric& metric) {
  Chart chart = metric_chart(results, metric, analysis::kWideChart);
  if (results.solution) mark_solution(chart, results, *results.solution);
  return analysis::card(metric.title(), "The band is the 95% interval.", chart.svg(metric.title()));
}

Html change_curve(const Results& results) {
  const auto compared = std::ranges::find_if(
      results.cells, [](const Cell& cell) { return cell.baseline.has_value(); });
  if (compared == results.cells.end()) return {};
  const std::size_t baseline = *compared->baseline;
  const Metric wins(Share::win, results.activity);
  const Curve curve = curve_of(results, Scale::share_change, [&](std::size_t cell) {
    return cell == baseline ? Interval{} : wins.change(results, cell);
  });
  const analysis::Axis across = tunable_axis(results);
  const std::string title = fmt::format("{} less that at {}, points", wins.title(),
                                        results.axes.front().labels[baseline]);
  Chart chart(across, axis_around(curve, title), analysis::kHalfChart);
  chart.dashes({across.low, 0}, {across.high, 0}, Ink::plain);
  draw_curve(chart, curve, Ink::early);
  return chart.svg(title);
}

// A chart for each cause, so that none has to be told from another by its colour.
Html failure_curves(const Results& results) {
  Html charts;
  for (const Failure failure : every<Failure>()) {
    const auto happened = [&](const Cell& cell) {
      return cell.totals.failures[failure].part.sum > 0;
    };
    if (std::ranges::none_of(results.cells, happened)) continue;
    const Metric metric(failure, results.activity);
    const Curve curve = curve_of(results, metric);
    analysis::Axis up = axis_around(curve, metric.title());
    up.high = std::min(up.high, 100.0);
    up.unit = "%";
    Chart chart(tunable_axis(results), up, analysis::kHalfChart);
    draw_curve(chart, curve, Ink::late);
    charts += chart.svg(metric.title());
  }
  return charts;
}

Html side_by_side(const Html& charts) {
  return charts.empty() ? charts : analysis::element("div", "pair", charts);
}

}  // namespace

Html curve_cards(const Results& results) {
  const Metric headline(results.solution ? results.solution->share : Share::win, results.activity);
  Html others = change_curve(results);
  for (const Metric& metric : chief_metrics(results)) {
    if (metric == headline || metric.is_failure()) continue;
    others += metric_chart(results, metric, analysis::kHalfChart).svg(metric.title());
  }
  return headline_curve(results, headline) +
         analysis::card("What else moves", "Amounts are means of a run.", side_by_side(others)) +
         analysis::card(
             "Failures by cause",
             fmt::format("Shares of the {}s. Each has its own scale.", opening_noun(results)),
             side_by_side(failure_curves(results)));
}

Html lengths_card(const Totals& totals) {
  constexpr int kMostBins = 40;
  if (totals.lengths.bins.size() < 2) return {};
  const double longest = to_seconds(totals.length_at(1).value());
  const double step = analysis::round_step(longest, kMostBins);
  std::vector<double> counts(static_cast<std::size_t>(longest / step) + 1);
  for (const auto& [milliseconds, bin] : totals.lengths.bins) {
    const double seconds = to_seconds(std::chrono::milliseconds(milliseconds));
    counts.at(static_cast<std::size_t>(seconds / step)) += static_cast<double>(bin.count);
  }
  Chart chart({0, step * static_cast<double>(counts.size()), "seconds"},
              {0, 1.08 * std::ranges::max(counts), "runs", "", true}, analysis::kWideChart);
  for (std::size_t bin = 0; bin < counts.size(); ++bin) {
    const double from = step * static_cast<double>(bin);
    chart.bar({from, 0}, {from + step, counts[bin]}, Ink::gold,
              fmt::format("{:g} to {:g} s: {:.0f}", from, from + step, counts[bin]));
  }
  return analysis::card("Length", lengths_text(totals),
                        chart.svg("Histogram of the runs' lengths"));
}

}  // namespace plusone::lab
