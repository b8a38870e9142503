// The sparring partner: a dummy that does, again and again, what it takes to open a window.
#pragma once

#include "sim/ai/memory.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone {

// Whether the window's anchor is something that a foe does to the fighter.
constexpr bool is_opened_by_foe(WindowAnchor anchor) {
  return anchor == WindowAnchor::incoming || holds_fighter(anchor);
}

// The presses with which this unit opens the window, as its owner or as the foe. None if it lacks
// the skill.
std::vector<Move> presses_that_open(const Tuning& tuning, const WindowSpec& window,
                                    const UnitSpec& unit, const WeaponSpec& weapon);

// One decision of a fighter whose setup names a window to spar for.
Commands spar(const Fight& fight, const Fighter& self, Memory& memory);

}  // namespace plusone
