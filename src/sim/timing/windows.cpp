#include "sim/timing/windows.hpp"

#include <algorithm>

namespace plusone {
namespace {

Duration bonus_at(Duration full_bonus, int rank) {
  return scaled(full_bonus, static_cast<double>(kLowestRank - rank) / (kLowestRank - kHighestRank));
}

Window around(Duration stun, double share, double tolerance) {
  return {scaled(stun, share - tolerance), scaled(stun, share + tolerance)};
}

double centre_share(const NPlusOneRules& rules) {
  return (rules.start + rules.end) / 2;
}

}  // namespace

Duration stun_time(const Tuning& tuning, Duration base, double focus, bool critical) {
  const double left = std::max(0.0, 1 - focus / tuning.stun.focus_cap);
  return scaled(base, left * (critical ? tuning.critical.stun : 1));
}

std::optional<Window> n_plus_one_window(const Tuning& tuning, Duration stun,
                                        Proficiency proficiency) {
  const NPlusOneRules& rules = tuning.n_plus_one;
  if (!rules.enabled || stun <= Duration::zero()) return std::nullopt;
  const Duration bonus = bonus_at(rules.rank_bonus, proficiency.rank) +
                         bonus_at(rules.mastery_bonus, proficiency.mastery);
  return Window{std::max(Duration::zero(), scaled(stun, rules.start) - bonus),
                scaled(stun, rules.end)};
}

Duration window_centre(const Tuning& tuning, Duration stun) {
  return scaled(stun, centre_share(tuning.n_plus_one));
}

Window perfect_window(const Tuning& tuning, Duration stun) {
  return around(stun, centre_share(tuning.n_plus_one), tuning.n_plus_one.perfect_tolerance);
}

Cue cue_for(const Tuning& tuning, Window window) {
  if (window.width() >= tuning.cue.green) return Cue::green;
  return window.width() < tuning.cue.red ? Cue::red : Cue::yellow;
}

bool allows_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon) {
  return tuning.n_plus_two.enabled && weapon.speed_class >= SpeedClass::fast;
}

Window n_plus_two_window(const Tuning& tuning, Duration stun, NPlusTwoHit hit) {
  const NPlusTwoRules& rules = tuning.n_plus_two;
  return around(stun, hit == NPlusTwoHit::first ? rules.first : rules.second, rules.tolerance);
}

Duration attack_startup(const Tuning& tuning, const WeaponSpec& weapon) {
  return scaled(weapon.hit_to_hit, tuning.combo.startup_share);
}

Duration attack_recovery(const Tuning& tuning, const WeaponSpec& weapon) {
  return weapon.hit_to_hit - attack_startup(tuning, weapon);
}

}  // namespace plusone
