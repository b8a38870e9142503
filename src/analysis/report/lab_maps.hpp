// The heat maps of the lab's page.
#pragma once

#include "analysis/lab/results.hpp"
#include "analysis/report/html.hpp"

namespace plusone::lab {

// For a sweep of two tunables: one for each chief metric.
analysis::Html sweep_map_cards(const Results& results);

// For the grid: weapons by boss, effects by boss, and then each boss in full.
analysis::Html grid_map_cards(const Results& results);

}  // namespace plusone::lab
