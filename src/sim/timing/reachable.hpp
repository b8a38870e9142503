// What a player can reach of the windows that windows.hpp works out. Tables, charts and the stun
// bar show these; the fight itself needs none of it.
#pragma once

#include "sim/timing/windows.hpp"

namespace plusone {

// Only a press that extends can be perfect, so this is the perfect window's part of `window`.
Window perfect_part(const Tuning& tuning, Duration stun, Window window);

// The part of an N+2 window that lies within the stun.
Window n_plus_two_part(const Tuning& tuning, Duration stun, NPlusTwoHit hit);

// How long the player leaves between a chain's hits: the least time, or the most that keeps the
// combo, which lets the target's knockdown meter drain.
enum class ChainPace : std::uint8_t { quickest, slowest };

// How long after a hit with this stun the next one still joins the combo.
Duration combo_lifetime(const Tuning& tuning, Duration stun);

// The hit, counted from 1, with which the hero's chain knocks the dummy down, if one does.
std::optional<int> knockdown_hit(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                                 ChainPace pace);

// Whether at some pace the hero's chain leaves the dummy standing after its finisher, when each hit
// stuns for this long.
bool can_finish_chain(const Tuning& tuning, const WeaponSpec& weapon, Duration stun);

const UnitSpec& hero_of(const Tuning& tuning);
const UnitSpec& dummy_of(const Tuning& tuning);

}  // namespace plusone
