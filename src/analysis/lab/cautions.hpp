// What a reader should know before trusting the lab's figures.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/lab/results.hpp"

namespace plusone::lab {

// A warning that a key or a flag plays no part, and why.
std::string no_effect_text(std::string_view name, std::string_view cause);

// What a run had in place of its window: "no window: n_plus_one.enabled is off".
std::string_view no_window_text(NoWindow cause);

// The results' own warnings, and then what their runs show, such as that some were unfinished.
std::vector<std::string> cautions(const Results& results);

}  // namespace plusone::lab
