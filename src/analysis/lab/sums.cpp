#include "analysis/lab/sums.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace plusone::lab {
namespace {

using analysis::kNormal95;
using analysis::student_95;
// Only here, since their header is slow to compile.
using boost::multiprecision::int128_t;
using boost::multiprecision::uint128_t;

uint128_t joined(const WideSum& sum) {
  return uint128_t{sum.high} << 64U | sum.low;
}

WideSum in_halves(const uint128_t& number) {
  return {static_cast<std::uint64_t>(number >> 64U),
          static_cast<std::uint64_t>(number & std::numeric_limits<std::uint64_t>::max())};
}

// A negative product wraps around, so sums and differences of products are still exact.
uint128_t product_of(std::int64_t a, std::int64_t b) {
  return uint128_t{a} * uint128_t{b};
}

// The squares about the mean. Most is taken off in whole numbers, as doubles would round away the
// small spread of large amounts. Empty for sums that no runs can give: shards may hold squares
// that were cut off at 64 bits.
std::optional<double> squared_deviations(const Moments& moments, std::int64_t runs) {
  const std::int64_t floor = moments.sum / runs;
  const std::int64_t rest = moments.sum % runs;
  const uint128_t squares = joined(moments.squares);
  const uint128_t of_floor = product_of(floor, moments.sum) + product_of(floor, rest);
  if (squares < of_floor) return std::nullopt;
  const double of_rest = static_cast<double>(product_of(rest, rest)) / static_cast<double>(runs);
  return std::max(0.0, static_cast<double>(squares - of_floor) - of_rest);
}

// Between the worth of the tries if those of a run were all alike, and if all were independent.
double independent_tries(const RatioSums& sums, double share) {
  const auto tries = static_cast<double>(sums.whole.sum);
  const auto whole_squares = static_cast<double>(sums.whole.squares);
  const double fewest = std::min(tries, tries * tries / whole_squares);
  if (sums.runs < 2 || share <= 0 || share >= 1) return fewest;
  const auto runs = static_cast<double>(sums.runs);
  const double residuals = static_cast<double>(sums.part.squares) -
                           2 * share * static_cast<double>(sums.products) +
                           share * share * whole_squares;
  const double variance = residuals / (tries * tries) * runs / (runs - 1);
  const double worth = variance > 0 ? std::min(tries, share * (1 - share) / variance) : tries;
  // Korn and Graubard's allowance for a variance that few runs have told.
  const double doubt = kNormal95 / student_95(static_cast<std::size_t>(sums.runs));
  return std::max(fewest, worth * doubt * doubt);
}

}  // namespace

WideSum& WideSum::operator+=(const WideSum& other) {
  return *this = in_halves(joined(*this) + joined(other));
}

WideSum::operator double() const {
  return static_cast<double>(joined(*this));
}

void Moments::add(std::int64_t value) {
  merge({value, in_halves(product_of(value, value))});
}

void Moments::merge(const Moments& other) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (const int128_t total = int128_t{sum} + other.sum;
      total < Limits::min() || total > Limits::max()) {
    throw std::overflow_error("the amounts are too large to add up; use fewer or shorter runs");
  }
  sum += other.sum;
  squares += other.squares;
}

std::optional<Interval> mean_of(const Moments& moments, std::int64_t runs) {
  if (runs == 0) return std::nullopt;
  const auto n = static_cast<double>(runs);
  const double mean = static_cast<double>(moments.sum) / n;
  double reach = std::numeric_limits<double>::infinity();
  if (const auto deviations = squared_deviations(moments, runs); deviations && runs > 1) {
    reach = student_95(static_cast<std::size_t>(runs)) * std::sqrt(*deviations / (n - 1) / n);
  }
  return Interval{mean, mean - reach, mean + reach};
}

std::optional<Interval> paired_share_of(const Moments& differences, std::int64_t runs) {
  if (runs == 0) return std::nullopt;
  const auto net = static_cast<double>(differences.sum);
  const double mean = net / static_cast<double>(runs);
  const double n = static_cast<double>(runs) + 2;
  const auto differing = static_cast<double>(differences.squares);
  const double reach = kNormal95 * std::sqrt(differing + 1 - net * net / n) / n;
  return Interval{mean, std::clamp(net / n - reach, -1.0, mean),
                  std::clamp(net / n + reach, mean, 1.0)};
}

void RatioSums::add(Count count) {
  if (count.whole == 0) return;
  part.add(count.part);
  whole.add(count.whole);
  products += in_halves(product_of(count.part, count.whole));
  ++runs;
}

void RatioSums::merge(const RatioSums& other) {
  part.merge(other.part);
  whole.merge(other.whole);
  products += other.products;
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

std::int64_t Histogram::runs() const {
  std::int64_t total = 0;
  for (const auto& bin : bins) total += bin.second.count;
  return total;
}

const Histogram::Bins::value_type& Histogram::at_rank(std::int64_t rank) const {
  for (const auto& bin : bins) {
    rank -= bin.second.count;
    if (rank < 0) return bin;
  }
  return *bins.rbegin();
}

double Histogram::quantile(double share) const {
  const double place = share * static_cast<double>(runs() - 1);
  const auto below = static_cast<std::int64_t>(place);
  return std::lerp(static_cast<double>(at_rank(below).first),
                   static_cast<double>(at_rank(below + 1).first), place - std::floor(place));
}

}  // namespace plusone::lab
