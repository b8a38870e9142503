#include "analysis/lab/totals.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::lab {
namespace {

std::int64_t to_three_digits(std::int64_t value) {
  std::int64_t step = 1;
  while (value >= 1000 * step) step *= 10;
  return (value + step / 2) / step * step;
}

std::optional<Interval> figure_mean(Figure figure, const Moments& moments, std::int64_t runs) {
  const std::optional<Interval> mean = mean_of(moments, runs);
  if (!mean || figure != Figure::length) return mean;
  return Interval{mean->mean / 1000, mean->low / 1000, mean->high / 1000};
}

template <class E, class Sums>
void merge_each(EnumArray<E, Sums>& sums, const EnumArray<E, Sums>& others) {
  for (const E key : every<E>()) sums[key].merge(others[key]);
}

}  // namespace

void Totals::add(const RunOutcome& outcome, std::int64_t run) {
  ++runs;
  simulated += outcome.simulated;
  for (const Figure figure : every<Figure>()) figures[figure].add(outcome.figures[figure]);
  for (const Share share : every<Share>()) shares[share].add(outcome.shares[share]);
  for (const Failure failure : every<Failure>()) {
    failures[failure].add({outcome.failures[failure], outcome.finishers});
  }
  if (outcome.defeat) ++defeats[*outcome.defeat];
  if (outcome.no_window) ++no_windows[*outcome.no_window];
  lengths.add(to_three_digits(outcome.figures[Figure::length]), {1, run});
  merits.add(outcome.merit, {1, run});
}

void Totals::merge(const Totals& other) {
  runs += other.runs;
  simulated += other.simulated;
  merge_each(figures, other.figures);
  merge_each(shares, other.shares);
  merge_each(failures, other.failures);
  for (const Defeat defeat : every<Defeat>()) defeats[defeat] += other.defeats[defeat];
  for (const NoWindow cause : every<NoWindow>()) no_windows[cause] += other.no_windows[cause];
  lengths.merge(other.lengths);
  merits.merge(other.merits);
}

std::optional<Interval> Totals::mean(Figure figure) const {
  std::optional<Interval> mean = figure_mean(figure, figures[figure], runs);
  if (mean && std::isfinite(mean->low)) mean->low = std::max(0.0, mean->low);
  return mean;
}

std::optional<Interval> Totals::telling_rate(Share share) const {
  constexpr std::int64_t kFewestTries = 5;
  // A handful of runs cannot be asked for that many.
  const std::int64_t needed = std::min(kFewestTries, runs / kFewestTries);
  return shares[share].whole.sum < needed ? std::nullopt : rate(share);
}

std::optional<Interval> Totals::rate(Defeat defeat) const {
  return analysis::rate(static_cast<std::size_t>(defeats[defeat]), static_cast<std::size_t>(runs));
}

std::optional<Duration> Totals::length_at(double quantile) const {
  if (lengths.bins.empty()) return std::nullopt;
  return from_seconds(lengths.quantile(quantile) / 1000);
}

std::optional<std::int64_t> Totals::notable_run(Notable which) const {
  if (merits.bins.empty()) return std::nullopt;
  const std::int64_t last = merits.runs() - 1;
  const EnumArray<Notable, std::int64_t> ranks{{0, last / 2, last}};
  return merits.at_rank(ranks[which]).second.first_run;
}

void Differences::add(const RunOutcome& outcome, const RunOutcome& baseline) {
  ++runs;
  wins.add(outcome.shares[Share::win].part - baseline.shares[Share::win].part);
  for (const Figure figure : every<Figure>()) {
    figures[figure].add(outcome.figures[figure] - baseline.figures[figure]);
  }
}

void Differences::merge(const Differences& other) {
  runs += other.runs;
  wins.merge(other.wins);
  merge_each(figures, other.figures);
}

std::optional<Interval> Differences::mean(Figure figure) const {
  return figure_mean(figure, figures[figure], runs);
}

}  // namespace plusone::lab
