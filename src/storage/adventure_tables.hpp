// The tables of `plusone tables` that are about adventures.
#pragma once

#include <span>

#include "campaign/forecast.hpp"
#include "storage/table.hpp"

namespace plusone::storage {

// With `flat`, each element of a list has a column of its own, as CSV wants.
Table routes_table(const Tuning& tuning, bool flat);

Table forecast_table(const SharedTuning& tuning, std::span<const Journey> journeys,
                     const Loadout& loadout);

}  // namespace plusone::storage
