// The tables of `plusone tables` that are about adventures.
#pragma once

#include <span>

#include "campaign/gear.hpp"
#include "campaign/journey.hpp"
#include "storage/table.hpp"

namespace plusone::analysis {

// With `flat`, each element of a list has a column of its own, as CSV wants.
storage::Table routes_table(const Tuning& tuning, bool flat);

storage::Table forecast_table(const SharedTuning& tuning, std::span<const Journey> journeys,
                              const Loadout& loadout);

}  // namespace plusone::analysis
