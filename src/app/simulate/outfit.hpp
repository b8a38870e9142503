// The player's gear and company, from simulate's flags. All that fails throws storage::Error.
#pragma once

#include <span>

#include "app/simulate/flags.hpp"
#include "match/setup.hpp"

namespace plusone::app {

// Each is fighter or support, with an optional :LEVEL.
std::vector<Aid> gnomes_from(std::span<const std::string> texts, const Tuning& tuning);

// That of `trip`, with the ranks, weapon levels and gnomes of `flags`.
Loadout full_loadout(const SimulateFlags& flags, const TripFlags& trip, const Tuning& tuning);

// Changes only what a flag names.
void outfit_player(const SimulateFlags& flags, const Tuning& tuning, Setup& setup);

}  // namespace plusone::app
