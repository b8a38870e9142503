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

double centre_share(const Tuning& tuning, const WeaponSpec& weapon) {
  const EdgePair edges = edges_of(tuning, kNPlusOneWindow, &weapon);
  return (edges.start + edges.end) / 2;
}

}  // namespace

Duration stun_time(const Tuning& tuning, Duration base, double focus, bool critical) {
  const double left = std::max(0.0, 1 - focus / tuning.stun.focus_cap);
  return scaled(base, left * (critical ? tuning.critical.stun : 1));
}

std::optional<Window> window_of(const Tuning& tuning, WindowId id, const WeaponSpec& weapon,
                                Duration span) {
  const bool is_share = tuning.windows[id].measure == EdgeMeasure::share;
  const Duration unit = is_share ? span : std::chrono::seconds(1);
  if (unit <= Duration::zero()) return std::nullopt;
  const EdgePair edges = edges_of(tuning, id, &weapon);
  return Window{scaled(unit, edges.start), scaled(unit, edges.end)};
}

std::optional<Window> n_plus_one_window(const Tuning& tuning, const WeaponSpec& weapon,
                                        Duration stun, Proficiency proficiency) {
  const NPlusOneRules& rules = tuning.n_plus_one;
  std::optional<Window> window = window_of(tuning, kNPlusOneWindow, weapon, stun);
  if (!rules.enabled || !window) return std::nullopt;
  const Duration bonus = bonus_at(rules.rank_bonus, proficiency.rank) +
                         bonus_at(rules.mastery_bonus, proficiency.mastery);
  window->open = std::max(Duration::zero(), window->open - bonus);
  return window;
}

Duration window_centre(const Tuning& tuning, const WeaponSpec& weapon, Duration stun) {
  return scaled(stun, centre_share(tuning, weapon));
}

Window perfect_window(const Tuning& tuning, const WeaponSpec& weapon, Duration stun) {
  return around(stun, centre_share(tuning, weapon), tuning.n_plus_one.perfect_tolerance);
}

Cue cue_for(const Tuning& tuning, Window window) {
  if (window.width() >= tuning.cue.green) return Cue::green;
  return window.width() < tuning.cue.red ? Cue::red : Cue::yellow;
}

bool allows_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon) {
  return tuning.n_plus_two.enabled && weapon.speed_class >= SpeedClass::fast;
}

Window n_plus_two_window(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                         NPlusTwoHit hit) {
  const EdgePair middles = edges_of(tuning, kNPlusTwoWindow, &weapon);
  return around(stun, hit == NPlusTwoHit::first ? middles.start : middles.end,
                tuning.n_plus_two.tolerance);
}

}  // namespace plusone
