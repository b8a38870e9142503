// A little of all that the game does with a tuning, a setup or a save.
#pragma once

#include "meta/adventure/progress.hpp"
#include "sim/match/setup.hpp"

namespace plusone::fuzz {

// With the bot at the keys.
void play_briefly(const SharedTuning& tuning, Setup setup);

// Lets time pass in the camp, and tries the camp's actions.
void keep_camp(const Tuning& tuning, Progress& progress, std::uint64_t seed);

// Picks gear for the route, fights a little of it and collects its spoils.
void go_on_adventure(const SharedTuning& tuning, Progress& progress, const Journey& journey);

}  // namespace plusone::fuzz
