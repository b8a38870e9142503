// Stun and the windows inside it. All times count from the finisher's landing.
#pragma once

#include <optional>

#include "sim/rules/tuning.hpp"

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

// There is none without a stun, or with N+1 off.
std::optional<Window> n_plus_one_window(const Tuning& tuning, Duration stun,
                                        Proficiency proficiency = {});

// The middle of the window before any bonus: what a player aims at.
Duration window_centre(const Tuning& tuning, Duration stun);
Window perfect_window(const Tuning& tuning, Duration stun);
Cue cue_for(const Tuning& tuning, Window window);

bool allows_n_plus_two(const Tuning& tuning, const WeaponSpec& weapon);
Window n_plus_two_window(const Tuning& tuning, Duration stun, NPlusTwoHit hit);

Duration attack_startup(const Tuning& tuning, const WeaponSpec& weapon);
Duration attack_recovery(const Tuning& tuning, const WeaponSpec& weapon);

}  // namespace plusone
