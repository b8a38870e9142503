// Plain statistics. What too few values cannot tell is empty, never NaN.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "analysis/stats/distributions.hpp"

namespace plusone::analysis {

// A share and its 95% interval.
struct Rate {
  double mean{};
  double low{};
  double high{};

  // The longer of its two sides.
  double margin() const { return std::max(high - mean, mean - low); }
  bool excludes_zero() const { return low > 0 || high < 0; }
};

std::optional<double> share(std::size_t part, std::size_t whole);

// By Wilson's method, which stays honest for few tries and for shares near 0 or 1.
Rate wilson_interval(double mean, double tries);
std::optional<Rate> rate(std::size_t successes, std::size_t tries);

// The second less the first, for independent estimates, by Newcombe's way of joining intervals.
std::optional<Rate> difference_of(const std::optional<Rate>& from, const std::optional<Rate>& to);

// Interpolates between neighbours. `sorted` is not empty.
double quantile(std::span<const double> sorted, double share);

struct Spread {
  std::size_t count = 0;
  std::optional<double> mean;
  std::optional<double> median;
  // Of a sample, so it needs two values.
  std::optional<double> sd;

  // Half the width of the mean's 95% interval.
  std::optional<double> margin() const;
};

Spread spread_of(std::vector<double> values);

// The standard deviations of two samples with their 95% intervals, by Bonett's method, which allows
// for wild values. A sample may have none by chance, so both are taken to have the heavier tails of
// the two. Each needs five values.
std::array<std::optional<Rate>, 2> deviation_intervals(const std::vector<double>& first,
                                                       const std::vector<double>& second);

// The least of 1, 2, 5, 10, 20 and so on, at any power of ten, that cuts `span` into at most
// `parts`. For bins and axes.
double round_step(double span, int parts);

// The multiples of that step, or of `finest` if it is larger, from `low` to `high`.
std::vector<double> round_ticks(double low, double high, int parts, double finest = 0);

}  // namespace plusone::analysis
