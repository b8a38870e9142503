// What is accepted but has no effect or cannot work, as messages that say where it was given.
#pragma once

#include "io/tuning/tuning_layer.hpp"
#include "sim/match/setup.hpp"
#include "sim/match/tuning_warnings.hpp"

namespace plusone::io {

// Those of the rules, and each look that has no drawing.
std::vector<TuningWarning> all_warnings(const Tuning& tuning);

// Each is "file:line:column: key: cause", at a value in `layers` that has a part in it.
std::vector<std::string> warning_messages(const Tuning& tuning,
                                          std::span<const TuningLayer> layers = {});

// For the fighters and steps that were read from this top object of a scenario.
std::vector<std::string> scenario_warnings(const Field& root, const Tuning& tuning,
                                           const Setup& setup, Duration length);

}  // namespace plusone::io
