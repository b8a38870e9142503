#include "sim/rules/knockdown.hpp"

#include <algorithm>

namespace plusone {

double knockdown_buildup(const Tuning& tuning, int earlier_hits, Force force) {
  constexpr double kPercent = 100;
  const KnockdownRules& rules = tuning.knockdown;
  const auto step = std::min(static_cast<std::size_t>(earlier_hits), rules.buildup.size() - 1);
  return rules.buildup[step] * force.knockdown_rate *
         (rules.strength_base + force.strength / kPercent) * (1 - force.target_will / kPercent);
}

bool knocks_down(const Tuning& tuning, double meter) {
  // Hits that add up to the limit on paper must reach it in binary too.
  constexpr double kRoundingError = 1e-9;
  return meter >= tuning.knockdown.limit - kRoundingError;
}

double drained_meter(const Tuning& tuning, double meter, Duration elapsed) {
  if (elapsed <= Duration::zero()) return meter;
  return std::max(0.0, meter - tuning.knockdown.drain * to_seconds(elapsed));
}

}  // namespace plusone
