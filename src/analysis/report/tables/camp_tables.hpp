#pragma once

#include "io/table/table.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone::analysis {

// A row for each role and level.
io::Table helpers_table(const Tuning& tuning);
io::Table training_table(const Tuning& tuning);
io::Table housing_table(const Tuning& tuning);

}  // namespace plusone::analysis
