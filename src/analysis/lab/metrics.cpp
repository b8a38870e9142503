#include "analysis/lab/metrics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"

namespace plusone::lab {
namespace {

// By Newcombe's method.
std::optional<Interval> unpaired_change(const std::optional<Interval>& from,
                                        const std::optional<Interval>& to) {
  if (!from || !to) return std::nullopt;
  const double change = to->mean - from->mean;
  return Interval{change, change - std::hypot(to->mean - to->low, from->high - from->mean),
                  change + std::hypot(to->high - to->mean, from->mean - from->low)};
}

std::vector<Metric::Kind> chief_kinds(Activity activity) {
  if (activity == Activity::n_plus_two_drill) return {Share::win, Figure::damage_dealt};
  if (activity == Activity::drill) {
    return {Share::win, Share::perfect, Failure::early, Failure::late, Figure::damage_dealt};
  }
  return {Share::win,     Share::window,        Share::n_plus_one,     Share::n_plus_two,
          Figure::length, Figure::damage_taken, Figure::stamina_spent, Figure::wounds_taken};
}

}  // namespace

std::string Metric::title() const {
  return capitalised(
      std::string(std::visit(Overloaded{[this](Share share) { return title_of(share, activity_); },
                                        [](auto other) { return title_of(other); }},
                             kind_)));
}

std::optional<Interval> Metric::of(const Totals& totals) const {
  return std::visit(Overloaded{[&](Figure figure) { return totals.mean(figure); },
                               [&](auto share) { return totals.rate(share); }},
                    kind_);
}

std::optional<Interval> Metric::change(const Results& results, std::size_t cell) const {
  const Cell& changed = results.cells[cell];
  if (!changed.baseline) return std::nullopt;
  if (kind_ == Kind(Share::win)) return changed.differences.win_rate();
  if (const auto* figure = std::get_if<Figure>(&kind_)) return changed.differences.mean(*figure);
  return unpaired_change(of(results.cells[*changed.baseline].totals), of(changed.totals));
}

std::vector<Metric> chief_metrics(const Results& results) {
  std::vector<Metric> metrics;
  for (const Metric::Kind kind : chief_kinds(results.activity)) {
    if (kind == Metric::Kind(Share::window) && !results.tells(Share::window)) continue;
    const Metric metric(kind, results.activity);
    const auto tells = [&](const Cell& cell) { return metric.of(cell.totals).has_value(); };
    if (std::ranges::any_of(results.cells, tells)) metrics.push_back(metric);
  }
  return metrics;
}

std::string margin_text(const std::optional<Interval>& interval, const Metric& metric) {
  if (!interval || !std::isfinite(interval->high)) return {};
  if (interval->low == interval->high) return "all alike";
  const double margin = interval->margin();
  return fmt::format("±{:.1f}", metric.is_share() ? 100 * margin : margin);
}

}  // namespace plusone::lab
