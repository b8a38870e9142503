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

Window perfect_part(const Tuning& tuning, const WeaponSpec& weapon, Duration stun, Window window) {
  return clamped(perfect_window(tuning, weapon, stun), window);
}

Window n_plus_two_part(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                       NPlusTwoHit hit) {
  return clamped(n_plus_two_window(tuning, weapon, stun, hit), {Duration::zero(), stun});
}

Duration combo_lifetime(const Tuning& tuning, Duration stun) {
  return std::max(stun, tuning.combo.timeout);
}

Duration stun_of_hit(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits,
                     Stuns stuns) {
  return stun_time(tuning, chain_hit(tuning, weapon, earlier_hits).stun, stuns.focus,
                   stuns.critical);
}

Duration usual_span(const Tuning& tuning, const WindowSpec& window, const WeaponSpec& weapon,
                    Stuns stuns) {
  if (window.anchor == WindowAnchor::fall) return tuning.knockdown.lying;
  if (!has_span(*window.anchor)) return {};
  const std::optional<Move> skill =
      window.on == MoveFilter::skill ? main_skill(tuning, hero_of(tuning)) : single_move(window.on);
  if (skill && skill != Move::attack) {
    return stun_time(tuning, tuning.skills[*skill].stun, stuns.focus, stuns.critical);
  }
  return stun_of_hit(tuning, weapon, window.on == MoveFilter::finisher ? weapon.hits - 1 : 0,
                     stuns);
}

Duration gap_before(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits) {
  return chain_hit(tuning, weapon, earlier_hits - 1).recovery +
         chain_hit(tuning, weapon, earlier_hits).startup;
}

std::optional<int> hit_that_comes_too_late(const Tuning& tuning, const WeaponSpec& weapon,
                                           Stuns stuns) {
  for (int earlier = 1; earlier < weapon.hits; ++earlier) {
    const Duration lifetime =
        combo_lifetime(tuning, stun_of_hit(tuning, weapon, earlier - 1, stuns));
    if (gap_before(tuning, weapon, earlier) > lifetime) return earlier + 1;
  }
  return std::nullopt;
}

std::optional<int> knockdown_hit(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns,
                                 ChainPace pace) {
  double meter = 0;
  for (int earlier = 0; earlier < weapon.hits; ++earlier) {
    const Force force{chain_hit(tuning, weapon, earlier).knockdown_rate, hero_of(tuning).strength,
                      dummy_of(tuning).will};
    const Duration stun = stun_of_hit(tuning, weapon, earlier - 1, stuns);
    const Duration gap = pace == ChainPace::quickest ? gap_before(tuning, weapon, earlier)
                                                     : combo_lifetime(tuning, stun);
    meter = drained_meter(tuning, meter, gap - stun) + knockdown_buildup(tuning, earlier, force);
    if (knocks_down(tuning, meter)) return earlier + 1;
  }
  return std::nullopt;
}

bool can_finish_chain(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns) {
  return !hit_that_comes_too_late(tuning, weapon, stuns) &&
         !knockdown_hit(tuning, weapon, stuns, ChainPace::slowest);
}

const UnitSpec& hero_of(const Tuning& tuning) {
  return tuning.units[tuning.units.find(kHeroUnit).value()];
}

const UnitSpec& dummy_of(const Tuning& tuning) {
  return tuning.units[tuning.units.find(kDummyUnit).value()];
}

}  // namespace plusone
