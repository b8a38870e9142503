// What a player can reach of the windows that windows.hpp works out. Tables, charts and the stun
// bar show these; the fight itself needs none of it.
#pragma once

#include "sim/timing/windows.hpp"

namespace plusone {

// Only a press that extends can be perfect, so this is the perfect window's part of `window`.
Window perfect_part(const Tuning& tuning, const WeaponSpec& weapon, Duration stun, Window window);

// The part of an N+2 window that lies within the stun.
Window n_plus_two_part(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                       NPlusTwoHit hit);

// How long the player leaves between a chain's hits: the least time, or the most that keeps the
// combo, which lets the target's knockdown meter drain.
enum class ChainPace : std::uint8_t { quickest, slowest };

// How long after a hit with this stun the next one still joins the combo.
Duration combo_lifetime(const Tuning& tuning, Duration stun);

// What decides how long each hit of a chain stuns.
struct Stuns {
  double focus{};
  bool critical{};
};

Duration stun_of_hit(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits, Stuns stuns);

// The stun or fall that follows the window's anchor, where this weapon strikes the first blow that
// opens it.
Duration usual_span(const Tuning& tuning, const WindowSpec& window, const WeaponSpec& weapon,
                    Stuns stuns = {});

// From one hit's landing to the next one's, at the quickest. `earlier_hits` is the later one's.
Duration gap_before(const Tuning& tuning, const WeaponSpec& weapon, int earlier_hits);

// The hit, counted from 1, that comes too late to join the combo, if one does.
std::optional<int> hit_that_comes_too_late(const Tuning& tuning, const WeaponSpec& weapon,
                                           Stuns stuns);

// The hit, counted from 1, with which the hero's chain knocks the dummy down, if one does.
std::optional<int> knockdown_hit(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns,
                                 ChainPace pace);

// Whether at some pace the hero's chain leaves the dummy standing after its finisher.
bool can_finish_chain(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns);

const UnitSpec& hero_of(const Tuning& tuning);
const UnitSpec& dummy_of(const Tuning& tuning);

}  // namespace plusone
