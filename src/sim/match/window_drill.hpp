// Setting the stage for a drill of any window, for the dojo, the drills and the lab alike.
#pragma once

#include "sim/match/setup.hpp"

namespace plusone {

// The enabled windows that a player of this unit has, with N+1 first.
std::vector<WindowId> windows_of_player(const Tuning& tuning, UnitId unit);

// The move to press for the window.
std::optional<Move> key_for(const Tuning& tuning, const WindowSpec& window, const UnitSpec& unit);

// Makes the dummy a sparring partner if a foe must open the window, and lets the player charge
// skills if a charge must. Either then suffers only what the window needs.
void stage_drill(const Tuning& tuning, WindowId window, FighterSetup& player, FighterSetup& dummy);

// What the player presses to open the window. None where the dummy does it.
std::vector<Step> opening_steps(const Tuning& tuning, WindowId window, const FighterSetup& player);

}  // namespace plusone
