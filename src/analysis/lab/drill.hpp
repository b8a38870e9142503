#pragma once

#include "analysis/lab/experiment.hpp"
#include "analysis/lab/outcome.hpp"
#include "sim/combat/state/events.hpp"

namespace plusone::lab {

// The window, preceded by those that must be hit before it opens.
std::vector<WindowId> windows_leading_to(const Tuning& tuning, WindowId window);

// The player, the dummy, and the presses that open the window.
Setup drill_setup(const Tuning& tuning, const FighterSetup& player, WindowId window);

// One attempt. `setup` is the case's with the run's seed; it is left with the timed presses as
// steps and no bot, so that it plays the same run again.
RunOutcome play_drill(const RunSetup& drill, Setup& setup, Events& events);

}  // namespace plusone::lab
