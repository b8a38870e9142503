// What simulate can tell is amiss with its values before it plays a run.
#pragma once

#include <string>
#include <vector>

#include "cli/simulate/subject.hpp"

namespace plusone::cli {

// The subject's own, but for those of a value that `plan` replaces in every run.
std::vector<std::string> given_warnings(const Subject& subject, const lab::Plan& plan);

// For each changed key that a route's loadout overrides in `setup`.
std::vector<std::string> loadout_warnings(const Tuning& defaults, const Tuning& tuning,
                                          const Setup& setup);

// For the keys of --tuning and --set, and those that `plan` varies: which of them a flag, the
// loadout or the scenario overrides. Also the bot's flags that a varied key overrides.
std::vector<std::string> plan_warnings(const SimulateFlags& flags, const Subject& subject,
                                       const lab::Plan& plan);

}  // namespace plusone::cli
