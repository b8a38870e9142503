#include "analysis/stats/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plusone::analysis {

std::optional<double> share(std::size_t part, std::size_t whole) {
  if (whole == 0) return std::nullopt;
  return static_cast<double>(part) / static_cast<double>(whole);
}

Rate wilson_interval(double mean, double tries) {
  const double weight = kNormal95 * kNormal95 / tries;
  const double middle = (mean + weight / 2) / (1 + weight);
  const double reach =
      kNormal95 * std::sqrt((mean * (1 - mean) + weight / 4) / tries) / (1 + weight);
  return {mean, mean <= 0 ? 0 : middle - reach, mean >= 1 ? 1 : middle + reach};
}

std::optional<Rate> rate(std::size_t successes, std::size_t tries) {
  const auto mean = share(successes, tries);
  if (!mean) return std::nullopt;
  return wilson_interval(*mean, static_cast<double>(tries));
}

double quantile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const std::size_t above = std::min(below + 1, sorted.size() - 1);
  return std::lerp(sorted[below], sorted[above], place - static_cast<double>(below));
}

std::optional<double> Spread::margin() const {
  if (!sd) return std::nullopt;
  return student_95(count) * *sd / std::sqrt(static_cast<double>(count));
}

Spread spread_of(std::vector<double> values) {
  Spread spread{.count = values.size()};
  if (values.empty()) return spread;
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  spread.mean = mean;
  if (values.size() > 1) spread.sd = std::sqrt(squares / (count - 1));

  const auto upper = values.begin() + std::ssize(values) / 2;
  std::nth_element(values.begin(), upper, values.end());
  spread.median =
      values.size() % 2 == 1 ? *upper : (*std::max_element(values.begin(), upper) + *upper) / 2;
  return spread;
}

double round_step(double span, int parts) {
  if (span <= 0) return 1;
  const double least = span / parts;
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double digit : {1, 2, 5}) {
    if (digit * power >= least) return digit * power;
  }
  return 10 * power;
}

std::vector<double> round_ticks(double low, double high, int parts, double finest) {
  const double step = std::max(round_step(high - low, parts), finest);
  std::vector<double> ticks;
  for (auto n = std::llround(std::ceil(low / step)); static_cast<double>(n) * step <= high; ++n) {
    ticks.push_back(static_cast<double>(n) * step);
  }
  return ticks;
}

}  // namespace plusone::analysis
