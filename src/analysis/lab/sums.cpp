#include "analysis/lab/sums.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace plusone::lab {
namespace {

using analysis::kNormal95;

// The 97.5% point of Student's t: a table, then the Cornish-Fisher series.
double student_95(std::int64_t degrees) {
  constexpr std::array kFew{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060};
  if (degrees <= std::ssize(kFew)) return kFew.at(static_cast<std::size_t>(degrees - 1));
  const auto n = static_cast<double>(degrees);
  return kNormal95 + (2.372272 + (2.822499 + 2.555850 / n) / n) / n;
}

// Each factor is held to 32 bits, which no fight's figure nears.
WideSum product_of(std::int64_t a, std::int64_t b) {
  const auto factor = [](std::int64_t value) {
    return std::min<std::uint64_t>(static_cast<std::uint64_t>(std::abs(value)),
                                   std::numeric_limits<std::uint32_t>::max());
  };
  return {.low = factor(a) * factor(b)};
}

// Between the worth of the tries if those of a run were all alike, and if all were independent.
double independent_tries(const RatioSums& sums, double share) {
  const auto tries = static_cast<double>(sums.whole.sum);
  const double fewest = std::min(tries, tries * tries / sums.whole.squares.value());
  if (sums.runs < 2 || share <= 0 || share >= 1) return fewest;
  const auto runs = static_cast<double>(sums.runs);
  const double residuals = sums.part.squares.value() - 2 * share * sums.products.value() +
                           share * share * sums.whole.squares.value();
  const double variance = residuals / (tries * tries) * runs / (runs - 1);
  const double worth = variance > 0 ? std::min(tries, share * (1 - share) / variance) : tries;
  // Korn and Graubard's allowance for a variance that few runs have told.
  const double doubt = kNormal95 / student_95(sums.runs - 1);
  return std::max(fewest, worth * doubt * doubt);
}

}  // namespace

void WideSum::merge(const WideSum& other) {
  low += other.low;
  high += other.high + (low < other.low ? 1 : 0);
}

double WideSum::value() const {
  return static_cast<double>(high) * 0x1p64 + static_cast<double>(low);
}

void Moments::add(std::int64_t value) {
  merge({value, product_of(value, value)});
}

void Moments::merge(const Moments& other) {
  sum += other.sum;
  squares.merge(other.squares);
}

std::optional<Interval> mean_of(const Moments& moments, std::int64_t runs) {
  if (runs == 0) return std::nullopt;
  const auto n = static_cast<double>(runs);
  const double mean = static_cast<double>(moments.sum) / n;
  double reach = std::numeric_limits<double>::infinity();
  if (runs > 1) {
    const double variance = std::max(0.0, moments.squares.value() - n * mean * mean) / (n - 1);
    reach = student_95(runs - 1) * std::sqrt(variance / n);
  }
  return Interval{mean, mean - reach, mean + reach};
}

std::optional<Interval> paired_share_of(const Moments& differences, std::int64_t runs) {
  if (runs == 0) return std::nullopt;
  const auto net = static_cast<double>(differences.sum);
  const double mean = net / static_cast<double>(runs);
  const double n = static_cast<double>(runs) + 2;
  const double reach = kNormal95 * std::sqrt(differences.squares.value() + 1 - net * net / n) / n;
  return Interval{mean, std::clamp(net / n - reach, -1.0, mean),
                  std::clamp(net / n + reach, mean, 1.0)};
}

void RatioSums::add(Count count) {
  if (count.whole == 0) return;
  part.add(count.part);
  whole.add(count.whole);
  products.merge(product_of(count.part, count.whole));
  ++runs;
}

void RatioSums::merge(const RatioSums& other) {
  part.merge(other.part);
  whole.merge(other.whole);
  products.merge(other.products);
  runs += other.runs;
}

std::optional<Interval> share_of(const RatioSums& sums) {
  if (sums.whole.sum == 0) return std::nullopt;
  const double share = static_cast<double>(sums.part.sum) / static_cast<double>(sums.whole.sum);
  return analysis::wilson_interval(share, independent_tries(sums, share));
}

void Histogram::add(std::int64_t value, const Bin& runs) {
  Bin& bin = bins.try_emplace(value, Bin{0, runs.first_run}).first->second;
  bin.count += runs.count;
  bin.first_run = std::min(bin.first_run, runs.first_run);
}

void Histogram::merge(const Histogram& other) {
  for (const auto& [value, runs] : other.bins) add(value, runs);
}

const Histogram::Bins::value_type& Histogram::at_quantile(double share) const {
  std::int64_t total = 0;
  for (const auto& bin : bins) total += bin.second.count;
  auto below = static_cast<std::int64_t>(share * static_cast<double>(total - 1));
  for (const auto& bin : bins) {
    below -= bin.second.count;
    if (below < 0) return bin;
  }
  return *bins.rbegin();
}

}  // namespace plusone::lab
