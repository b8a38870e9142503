// What one run comes to. All is about the player, and in whole numbers, so that sums are exact.
#pragma once

#include <cstdint>
#include <optional>

#include "base/enums.hpp"
#include "base/time.hpp"
#include "sim/rules/window_spec.hpp"

namespace plusone::lab {

// Amounts that each run has. `length` is the time with a foe on the field.
enum class Figure : std::uint8_t {
  length,
  damage_dealt,
  damage_taken,
  hp_left,
  stamina_spent,
  stamina_drained,
  wounds_dealt,
  wounds_taken,
  knockdowns_taken
};
constexpr auto enum_names(Figure /*tag*/) {
  return name_list("seconds", "damage_dealt", "damage_taken", "hp_left", "stamina_spent",
                   "stamina_drained", "wounds_dealt", "wounds_taken", "knockdowns_taken");
}

// `win` and `unfinished` are shares of the runs; a drill is won when its attempt succeeds.
// `n_plus_one` is a share of the skill presses that a finisher judged, `n_plus_two` of the
// finishers on which N+2 was tried, and `perfect` of the extensions. `window` is that of the
// presses at the experiment's window, so by default it repeats `n_plus_one`.
enum class Share : std::uint8_t { win, unfinished, n_plus_one, n_plus_two, perfect, window };
constexpr auto enum_names(Share /*tag*/) {
  return name_list("win_rate", "unfinished_rate", "n_plus_one_rate", "n_plus_two_rate",
                   "perfect_rate", "window_rate");
}

// Why a finisher led to neither an extension nor a whole N+2, or a drill's opening to no hit.
enum class Failure : std::uint8_t {
  early,
  late,
  not_charged,
  cooldown,
  no_stamina,
  out_of_range,
  n_plus_two_missed,
  interrupted,
  no_press,
  no_window
};
constexpr auto enum_names(Failure /*tag*/) {
  return name_list("early", "late", "not_charged", "cooldown", "no_stamina", "out_of_range",
                   "n_plus_two_missed", "interrupted", "no_press", "no_window");
}

// What took the player's last HP in a lost fight.
enum class Defeat : std::uint8_t { foe, boss, bleeding, burning, reflection };
constexpr auto enum_names(Defeat /*tag*/) {
  return name_list("foe", "boss", "bleeding", "burning", "reflection");
}

// Why a drill had no window to press in. With the first three it had no finisher either.
enum class NoWindow : std::uint8_t {
  chain_missed,
  chain_timed_out,
  chain_knocked_down,
  finisher_knocked_down,
  no_stun,
  n_plus_one_off,
  n_plus_two_off,
  slow_weapon,
  // Those of a declared window.
  window_off,
  not_the_players,
  no_skill,
  earlier_not_hit,
  blow_did_not_stun,
  never_opened
};
constexpr auto enum_names(NoWindow /*tag*/) {
  return name_list("chain_missed", "chain_timed_out", "chain_knocked_down", "finisher_knocked_down",
                   "no_stun", "n_plus_one_off", "n_plus_two_off", "slow_weapon", "window_off",
                   "not_the_players", "no_skill", "earlier_not_hit", "blow_did_not_stun",
                   "never_opened");
}

// The share that counts the tries at that window.
constexpr Share share_for(WindowId window) {
  if (is_declared(window)) return Share::window;
  return window == kNPlusOneWindow ? Share::n_plus_one : Share::n_plus_two;
}

struct Count {
  std::int64_t part{};
  std::int64_t whole{};

  bool operator==(const Count&) const = default;

  void add(bool is_part) {
    part += is_part ? 1 : 0;
    ++whole;
  }
};

struct RunOutcome {
  // The fight's clock at the end, with the waits between waves.
  Duration simulated{};
  // The length is in milliseconds.
  EnumArray<Figure, std::int64_t> figures;
  EnumArray<Share, Count> shares;
  std::int64_t finishers{};
  EnumArray<Failure, std::int64_t> failures;
  // The player's, in hits.
  int longest_combo{};
  // The longest that a foe, and the player, had no chance to act.
  Duration longest_lock{};
  Duration longest_lock_suffered{};
  std::optional<Defeat> defeat;
  std::optional<NoWindow> no_window;
  // Orders the runs from worst to best, in a few thousand steps.
  std::int64_t merit{};

  bool operator==(const RunOutcome&) const = default;

  bool won() const { return shares[Share::win].part > 0; }
};

}  // namespace plusone::lab
