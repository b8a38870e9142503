// The cases to compare. All that fails here throws storage::Error.
#pragma once

#include <string>
#include <vector>

#include "analysis/lab/results.hpp"
#include "rules/tunables.hpp"

namespace plusone::lab {

struct Plan {
  // With no run played yet.
  Results blank;
  // One for each cell; empty where its values contradict each other.
  std::vector<std::optional<Case>> cases;
};

Plan single_plan(const Experiment& experiment, const Sampling& sampling);

struct Variant {
  std::string label;
  Experiment experiment;
};

// Such as before and after. The first is the baseline of the others, and gives the title.
Plan comparison_plan(std::span<const Variant> variants, const Sampling& sampling);

inline constexpr std::size_t kMostCells = 10'000;

struct Sweep {
  std::string key;
  // A switch is 0 or 1.
  std::vector<double> values;
};

// Over one or two tunables. One of the bot's wins over the experiment's hands. With two, the
// combinations that contradict each other are left out.
Plan sweep_plan(const Experiment& experiment, std::span<const Sweep> sweeps,
                const Sampling& sampling);

// The declaration of a key that can be swept: a number, a whole number or a switch.
const Tunable& sweepable(const Tunables& tunables, const std::string& key);
// What that key is in the experiment as it stands.
double value_in_force(const Experiment& experiment, const std::string& key);

}  // namespace plusone::lab
