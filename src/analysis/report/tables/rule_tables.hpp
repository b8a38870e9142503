// The tables of `plusone tables`. Every figure in them comes from the rules' own functions.
#pragma once

#include <vector>

#include "io/table/table.hpp"
#include "sim/timing/windows.hpp"

namespace plusone::analysis {

struct WindowQuery {
  // If empty, even steps from none to the cap.
  std::vector<double> focus;
  bool critical = false;
  Proficiency proficiency;
  bool all_weapons = false;
  WindowId window = kNPlusOneWindow;
};

// A row for each weapon, each Focus that moves the window, and each part of N+2 or stun of an
// uneven chain; in seconds from the anchor. A chain that cannot be finished on the dummy has no
// windows. Throws Error for a negative Focus.
io::Table windows_table(const Tuning& tuning, const WindowQuery& query = {});
// For each weapon, the rows of that table whose windows open only after a slow chain.
std::vector<std::string> pause_warnings(const Tuning& tuning, const WindowQuery& query);
io::Table units_table(const SharedTuning& tuning);
io::Table tuning_table(const Tuning& defaults, const Tuning& tuning);

}  // namespace plusone::analysis
