#include "analysis/stats/sample.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace plusone::analysis {
namespace {

constexpr std::size_t kFewestForKurtosis = 5;

// About a trimmed mean, as Bonett has it. Where it cannot be told, the least that there is.
double kurtosis_of(std::vector<double> values) {
  const double sd = spread_of(values).sd.value_or(0);
  if (values.size() < kFewestForKurtosis || sd == 0) return 1;
  const auto count = static_cast<double>(values.size());
  std::ranges::sort(values);
  const auto trim = static_cast<std::ptrdiff_t>(count / (2 * std::sqrt(count - 4)));
  const double middle = *spread_of({values.begin() + trim, values.end() - trim}).mean;
  double fourths = 0;
  for (const double value : values) fourths += std::pow(value - middle, 4);
  return count * fourths / std::pow(sd * sd * (count - 1), 2);
}

std::optional<Rate> deviation_interval(const std::vector<double>& values, double kurtosis) {
  if (values.size() < kFewestForKurtosis) return std::nullopt;
  const double sd = *spread_of(values).sd;
  const auto count = static_cast<double>(values.size());
  const double widening = count / (count - kNormal95);
  const double error = widening * std::sqrt((kurtosis - (count - 3) / count) / (count - 1));
  const double centre = sd * std::sqrt(widening);
  const double factor = std::exp(kNormal95 * error / 2);
  return Rate{sd, std::min(sd, centre / factor), centre * factor};
}

}  // namespace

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

std::optional<Rate> difference_of(const std::optional<Rate>& from, const std::optional<Rate>& to) {
  if (!from || !to) return std::nullopt;
  const double mean = to->mean - from->mean;
  return Rate{mean, mean - std::hypot(to->mean - to->low, from->high - from->mean),
              mean + std::hypot(to->high - to->mean, from->mean - from->low)};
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

std::array<std::optional<Rate>, 2> deviation_intervals(const std::vector<double>& first,
                                                       const std::vector<double>& second) {
  const double kurtosis = std::max(kurtosis_of(first), kurtosis_of(second));
  return {deviation_interval(first, kurtosis), deviation_interval(second, kurtosis)};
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
