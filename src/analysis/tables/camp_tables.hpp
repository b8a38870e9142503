#pragma once

#include "rules/tuning.hpp"
#include "storage/table.hpp"

namespace plusone::analysis {

// A row for each role and level.
storage::Table helpers_table(const Tuning& tuning);
storage::Table training_table(const Tuning& tuning);
storage::Table housing_table(const Tuning& tuning);

}  // namespace plusone::analysis
