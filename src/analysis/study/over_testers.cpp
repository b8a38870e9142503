#include "analysis/study/over_testers.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::analysis {
namespace {

// Rounding leaves equal differences this far apart.
constexpr double kSameValue = 1e-9;

// A few testers can agree exactly by chance, which would give an interval of no width.
// `chance_variance` then stands in for the variance between them.
std::optional<Rate> student_interval(std::vector<double> values, double chance_variance,
                                     Scale scale) {
  Spread spread = spread_of(std::move(values));
  if (!spread.mean) return std::nullopt;
  if (!spread.sd) return Rate{*spread.mean, scale.least, scale.most};
  if (*spread.sd < kSameValue) spread.sd = std::sqrt(chance_variance);
  return Rate{*spread.mean, std::max(scale.least, *spread.mean - *spread.margin()),
              std::min(scale.most, *spread.mean + *spread.margin())};
}

// As if there had been one more hit and one more miss, so that it is never zero.
double variance_of(Score score) {
  const auto tries = static_cast<double>(score.tries);
  const double rate = (static_cast<double>(score.hits) + 1) / (tries + 2);
  return rate * (1 - rate) / tries;
}

}  // namespace

// By Korn and Graubard's method: Wilson's interval, for as many independent tries as would vary
// this much.
std::optional<Rate> rate_over_testers(std::span<const Score> scores) {
  std::vector<double> rates;
  double tries = 0;
  for (const Score& score : scores) {
    if (const auto rate = score.rate()) rates.push_back(*rate);
    tries += static_cast<double>(score.tries);
  }
  const Spread spread = spread_of(std::move(rates));
  if (!spread.mean) return std::nullopt;
  if (!spread.sd) return Rate{*spread.mean, 0, 1};
  const double mean = *spread.mean;
  const double variance = *spread.sd * *spread.sd / static_cast<double>(spread.count);
  if (*spread.sd >= kSameValue) tries = std::min(tries, mean * (1 - mean) / variance);
  return wilson_interval(mean, tries * std::pow(kNormal95 / student_95(spread.count), 2));
}

std::optional<Rate> mean_over_testers(std::span<const std::optional<double>> values, Scale scale) {
  std::vector<double> known;
  for (const std::optional<double>& value : values) {
    if (value) known.push_back(*value);
  }
  return student_interval(std::move(known), scale.step * scale.step / 4, scale);
}

std::optional<Rate> paired_rates(std::span<const Score> first, std::span<const Score> second) {
  std::vector<double> differences;
  double variance = 0;
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i].tries == 0 || second[i].tries == 0) continue;
    differences.push_back(*second[i].rate() - *first[i].rate());
    variance += variance_of(first[i]) + variance_of(second[i]);
  }
  variance /= static_cast<double>(std::max<std::size_t>(1, differences.size()));
  return student_interval(std::move(differences), variance, {-1, 1});
}

std::optional<Rate> paired_means(std::span<const std::optional<double>> first,
                                 std::span<const std::optional<double>> second, Scale scale) {
  std::vector<std::optional<double>> differences;
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i] && second[i]) differences.emplace_back(*second[i] - *first[i]);
  }
  const double range = scale.most - scale.least;
  return mean_over_testers(differences, {-range, range, scale.step});
}

std::optional<Rate> own_difference(Score first, Score second) {
  return difference_of(rate(first.hits, first.tries), rate(second.hits, second.tries));
}

}  // namespace plusone::analysis
