// The player's gear and company, from simulate's flags. All that fails throws Error.
#pragma once

#include <span>

#include "cli/simulate/flags.hpp"
#include "meta/adventure/gear.hpp"
#include "sim/match/setup.hpp"

namespace plusone::cli {

// Each is fighter or support, with an optional :LEVEL.
std::vector<Aid> gnomes_from(std::span<const std::string> texts, const Tuning& tuning);

// That of `trip`, with the ranks, weapon levels and gnomes of `flags`.
Loadout full_loadout(const SimulateFlags& flags, const RouteFlags& trip, const Tuning& tuning);

// Changes only what a flag names.
void equip_player(const SimulateFlags& flags, const Tuning& tuning, Setup& setup);

}  // namespace plusone::cli
