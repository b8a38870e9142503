// The tables of `plusone tables`. Every figure in them comes from the rules' own functions.
#pragma once

#include <vector>

#include "rules/timing.hpp"
#include "storage/table.hpp"

namespace plusone::analysis {

struct WindowQuery {
  // If empty, even steps from none to the cap.
  std::vector<double> focus;
  bool critical = false;
  Proficiency proficiency;
  bool all_weapons = false;
};

// A row for each weapon and Focus, in seconds from the finisher. A chain that cannot be finished on
// the dummy has no windows. Throws Error for a negative Focus.
storage::Table windows_table(const Tuning& tuning, const WindowQuery& query = {});
storage::Table units_table(const SharedTuning& tuning);
storage::Table tuning_table(const Tuning& defaults, const Tuning& tuning);

}  // namespace plusone::analysis
