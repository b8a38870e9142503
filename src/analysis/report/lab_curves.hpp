// The charts of the lab's page.
#pragma once

#include "analysis/lab/results.hpp"
#include "analysis/report/html.hpp"

namespace plusone::lab {

// For results along one tunable: each chief metric with its band, and the failures.
analysis::Html curve_cards(const Results& results);

// How long the runs of one case took.
analysis::Html lengths_card(const Totals& totals);

}  // namespace plusone::lab
