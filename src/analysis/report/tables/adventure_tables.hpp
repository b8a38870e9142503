// The tables of `plusone tables` that are about adventures.
#pragma once

#include <span>

#include "io/table/table.hpp"
#include "meta/adventure/gear.hpp"
#include "sim/match/journey.hpp"

namespace plusone::analysis {

// With `flat`, each element of a list has a column of its own, as CSV wants.
io::Table routes_table(const Tuning& tuning, bool flat);

io::Table forecast_table(const SharedTuning& tuning, std::span<const Journey> journeys,
                         const Loadout& loadout);

}  // namespace plusone::analysis
