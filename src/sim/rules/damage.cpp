#include "sim/rules/damage.hpp"

#include <algorithm>
#include <cmath>

namespace plusone {
namespace {

// Products such as 1.2 x 1.25 are exact on paper, and must round as they do there.
constexpr double kBinaryError = 1e-9;

Wound table_wound(const WoundRules& rules, int damage, int roll) {
  const std::size_t column =
      (damage >= rules.solid_damage ? 1U : 0U) + (damage >= rules.heavy_damage ? 1U : 0U);
  for (const WoundRow& row : rules.table) {
    if (roll <= row.up_to) return row.wounds[column];
  }
  return Wound::none;
}

Wound threshold_wound(const WoundRules& rules, double excess) {
  if (excess >= rules.severe_excess) return Wound::severe;
  if (excess >= rules.moderate_excess) return Wound::moderate;
  return excess > 0 ? Wound::minor : Wound::none;
}

}  // namespace

Location roll_location(const Tuning& tuning, Random& random) {
  return static_cast<Location>(random.weighted(tuning.armor.hit_weight.items));
}

int whole_points(int points, double multiplier) {
  // Keeps the wildest tuning, and sums of such hits, within an int.
  constexpr double kLargest = 1e8;
  return static_cast<int>(std::min(kLargest, std::floor(points * multiplier + 0.5 + kBinaryError)));
}

Absorption absorb(const Tuning& tuning, int raw, int armor, int pierces) {
  Absorption result;
  result.armor = std::max(0, armor - pierces);
  result.absorbed = std::min(result.armor, raw);
  result.drain = static_cast<int>(std::ceil(result.absorbed * tuning.armor.drain - kBinaryError));
  result.damage = raw - result.absorbed;
  return result;
}

Wound wound_from(const Tuning& tuning, const Absorption& hit, int roll) {
  if (hit.damage <= 0) return Wound::none;
  const Wound if_bare = table_wound(tuning.wounds, hit.damage, roll);
  if (hit.armor == 0) return if_bare;
  const double excess = hit.damage - tuning.wounds.threshold * hit.armor;
  return std::min(if_bare, threshold_wound(tuning.wounds, excess));
}

}  // namespace plusone
