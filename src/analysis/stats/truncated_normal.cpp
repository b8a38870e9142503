#include "analysis/stats/truncated_normal.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/stats/sample.hpp"

namespace plusone::analysis {
namespace {

constexpr int kMostRounds = 300;
// In deviations.
constexpr double kSettledStep = 1e-5;
constexpr double kLongestStep = 0.5;
// As shares of the widest limits.
constexpr double kNarrowestLaw = 1e-7;
constexpr double kWidestLaw = 0.5;
// Strays are taken to be rare until the data say otherwise: as if this many more values had been
// seen, none of them stray.
constexpr double kTrustedValues = 20;
constexpr double kFirstStrayShare = 0.1;

struct Mixture {
  double mean{};
  double sd{};
  double stray_share{};
};

// The standard normal law between two limits: its share of the whole, and its first four moments.
struct Slice {
  Slice(double low, double high)
      : share(std::max(1e-12, normal_share_above(low) - normal_share_above(high))) {
    const double at_low = normal_density(low) / share;
    const double at_high = normal_density(high) / share;
    first = at_low - at_high;
    second = 1 + low * at_low - high * at_high;
    third = 2 * first + low * low * at_low - high * high * at_high;
    fourth = 3 * second + low * low * low * at_low - high * high * high * at_high;
  }

  double share;
  double first{};
  double second{};
  double third{};
  double fourth{};
};

// The likelihood's slope and Fisher information, in units of the deviation. Each value counts by
// the chance that it is no stray.
struct Evidence {
  double weight{};
  double mean_slope{};
  double sd_slope{};
  double on_mean{};
  double on_sd{};
  double on_both{};
  std::size_t strays{};

  double determinant() const { return on_mean * on_sd - on_both * on_both; }
};

Evidence weigh(std::span<const Observation> observations, const Mixture& law) {
  Evidence sum;
  for (const Observation& seen : observations) {
    const double z = (seen.value - law.mean) / law.sd;
    const Slice slice((seen.low - law.mean) / law.sd, (seen.high - law.mean) / law.sd);
    const double aimed = (1 - law.stray_share) * normal_density(z) / (law.sd * slice.share);
    const double stray = law.stray_share / (seen.high - seen.low);
    const double weight = aimed > 0 ? aimed / (aimed + stray) : 0;
    sum.weight += weight;
    sum.mean_slope += weight * (z - slice.first);
    sum.sd_slope += weight * (z * z - slice.second);
    sum.on_mean += weight * (slice.second - slice.first * slice.first);
    sum.on_sd += weight * (slice.fourth - slice.second * slice.second);
    sum.on_both += weight * (slice.third - slice.first * slice.second);
    if (weight < 0.5) ++sum.strays;
  }
  return sum;
}

// One round of Fisher scoring. Returns how far it moved, in deviations.
double improve(Mixture& law, const Evidence& at, std::size_t count) {
  const double mean_step = (at.on_sd * at.mean_slope - at.on_both * at.sd_slope) / at.determinant();
  const double sd_step = (at.on_mean * at.sd_slope - at.on_both * at.mean_slope) / at.determinant();
  const double length = std::hypot(mean_step, sd_step);
  const double pace = kLongestStep / std::max(kLongestStep, length);
  law.mean += law.sd * mean_step * pace;
  law.sd *= 1 + sd_step * pace;
  const auto all = static_cast<double>(count);
  law.stray_share = std::max(0.0, all - at.weight) / (all + kTrustedValues);
  return length;
}

}  // namespace

std::optional<NormalFit> fit_truncated_normal(std::span<const Observation> observations) {
  std::vector<double> values;
  double widest = 0;
  for (const Observation& seen : observations) {
    values.push_back(seen.value);
    widest = std::max(widest, seen.high - seen.low);
  }
  const Spread plain = spread_of(std::move(values));
  if (!plain.sd) return std::nullopt;

  // Starting wide keeps it from settling on a few values that happen to lie close together.
  const double narrowest = kNarrowestLaw * widest;
  Mixture law{*plain.median, std::max(narrowest, *plain.sd), kFirstStrayShare};
  Evidence evidence = weigh(observations, law);
  for (int round = 0; round < kMostRounds && law.sd > narrowest; ++round) {
    const double moved = improve(law, evidence, observations.size());
    evidence = weigh(observations, law);
    if (law.sd > kWidestLaw * widest || evidence.weight < 2 || !(evidence.determinant() > 0)) {
      return std::nullopt;
    }
    if (moved < kSettledStep) break;
  }
  const double sd = law.sd * std::sqrt(evidence.weight / (evidence.weight - 1));
  return NormalFit{law.mean, sd, sd * std::sqrt(evidence.on_sd / evidence.determinant()),
                   sd * std::sqrt(evidence.on_mean / evidence.determinant()), evidence.strays};
}

}  // namespace plusone::analysis
