// A drill for any declared window, made from what the window says of itself.
#pragma once

#include "meta/training/exercise.hpp"

namespace plusone::training {

// What to press and when, as keyed text: "Press {defense} just before the blow lands."
std::string instruction_for(const Tuning& tuning, WindowId window);
std::string instruction_for(const Tuning& tuning, WindowId window, const FighterSetup& player);

// One for each declared window that the hero has, the newest first.
std::vector<Drill> window_drills(const SharedTuning& tuning);

}  // namespace plusone::training
