#pragma once

#include "rules/tuning.hpp"
#include "storage/table.hpp"

namespace plusone::storage {

// A row for each role and level.
Table helpers_table(const Tuning& tuning);
Table training_table(const Tuning& tuning);
Table housing_table(const Tuning& tuning);

}  // namespace plusone::storage
