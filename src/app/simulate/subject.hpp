// What simulate's flags ask to be played, and by whom.
#pragma once

#include "analysis/lab/grid.hpp"
#include "app/simulate/flags.hpp"

namespace plusone::app {

struct Subject {
  // With a grid, only its conditions count.
  lab::Experiment experiment;
  std::optional<lab::Grid> grid;
  // For when --seed is not given.
  std::uint64_t seed = 1;
  // Where the bot's figures came from, if they were fitted.
  std::vector<std::string> notes;
};

// Prints the warnings of a fit. Throws storage::Error.
Subject subject_from(const SimulateFlags& flags, const SharedOptions& shared);

}  // namespace plusone::app
