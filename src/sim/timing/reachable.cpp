#include "sim/timing/reachable.hpp"

#include <algorithm>

#include "sim/rules/knockdown.hpp"

namespace plusone {
namespace {

Window clamped(Window window, Window bounds) {
  return {std::clamp(window.open, bounds.open, bounds.close),
          std::clamp(window.close, bounds.open, bounds.close)};
}

}  // namespace

Window perfect_part(const Tuning& tuning, Duration stun, Window window) {
  return clamped(perfect_window(tuning, stun), window);
}

Window n_plus_two_part(const Tuning& tuning, Duration stun, NPlusTwoHit hit) {
  return clamped(n_plus_two_window(tuning, stun, hit), {Duration::zero(), stun});
}

Duration combo_lifetime(const Tuning& tuning, Duration stun) {
  return std::max(stun, tuning.combo.timeout);
}

std::optional<int> knockdown_hit(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                                 ChainPace pace) {
  const Force force{weapon.knockdown_rate, hero_of(tuning).strength, dummy_of(tuning).will};
  const Duration gap =
      pace == ChainPace::quickest ? weapon.hit_to_hit : combo_lifetime(tuning, stun);
  double meter = 0;
  for (int earlier = 0; earlier < weapon.hits; ++earlier) {
    meter = drained_meter(tuning, meter, gap - stun) + knockdown_buildup(tuning, earlier, force);
    if (knocks_down(tuning, meter)) return earlier + 1;
  }
  return std::nullopt;
}

bool can_finish_chain(const Tuning& tuning, const WeaponSpec& weapon, Duration stun) {
  const bool holds = weapon.hits == 1 || weapon.hit_to_hit <= combo_lifetime(tuning, stun);
  return holds && !knockdown_hit(tuning, weapon, stun, ChainPace::slowest);
}

const UnitSpec& hero_of(const Tuning& tuning) {
  return tuning.units[tuning.units.find(kHeroUnit).value()];
}

const UnitSpec& dummy_of(const Tuning& tuning) {
  return tuning.units[tuning.units.find(kDummyUnit).value()];
}

}  // namespace plusone
