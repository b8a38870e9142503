// Where each window lies. All times count from its anchor, which for N+1 and N+2 is the finisher.
#pragma once

#include <optional>

#include "sim/rules/moveset.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone {

// Both edges belong to it.
struct Window {
  Duration open{};
  Duration close{};

  bool operator==(const Window&) const = default;
  Duration width() const { return close - open; }
  Duration middle() const { return open + width() / 2; }
  bool contains(Duration time) const { return open <= time && time <= close; }

  static void fields(auto& self, auto&& visit) {
    visit("open", self.open);
    visit("close", self.close);
  }
};

struct Proficiency {
  int rank = kLowestRank;
  int mastery = kLowestRank;
};

enum class NPlusTwoHit : std::uint8_t { first, second };

Duration stun_time(const Tuning& tuning, Duration base, double focus, bool critical);

// Between the edges of N+1 or of a declared window, with this weapon in hand. `span` is the stun or
// the fall that follows the anchor: a share of none is no window.
std::optional<Window> window_of(const Tuning& tuning, WindowId id, const WeaponSpec& weapon,
                                Duration span);

// Opened earlier by the proficiency. There is none without a stun, or with N+1 off.
std::optional<Window> n_plus_one_window(const Tuning& tuning, const WeaponSpec& weapon,
                                        Duration stun, Proficiency proficiency = {});

// The middle of the window before any bonus: what a player aims at.
Duration window_centre(const Tuning& tuning, const WeaponSpec& weapon, Duration stun);
Window perfect_window(const Tuning& tuning, const WeaponSpec& weapon, Duration stun);
Cue cue_for(const Tuning& tuning, Window window);

bool allows_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon);
Window n_plus_two_window(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                         NPlusTwoHit hit);

}  // namespace plusone
