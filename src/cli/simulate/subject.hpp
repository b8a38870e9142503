// What simulate's flags ask to be played, and by whom.
#pragma once

#include "analysis/lab/grid.hpp"
#include "cli/simulate/flags.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::cli {

// What a drill of N+2 switches on.
inline constexpr const char* kNPlusTwoKey = "n_plus_two.enabled";

struct Subject {
  // With a grid, only its conditions count.
  lab::Experiment experiment;
  std::optional<lab::Grid> grid;
  // With --population, the experiment as each percentile player has it.
  std::vector<lab::Variant> players;
  // For when --seed is not given.
  std::uint64_t seed = 1;
  // Where the bot's figures came from, if they were fitted.
  std::vector<std::string> notes;
  // What --tuning and --set give.
  std::vector<io::TuningLayer> overrides;
  // Of the values and the scenario as given, before a sweep or a solve replaces any.
  std::vector<std::string> warnings;
};

// Prints the warnings of a fit. Throws Error.
Subject subject_from(const SimulateFlags& flags, const SharedOptions& shared);

}  // namespace plusone::cli
