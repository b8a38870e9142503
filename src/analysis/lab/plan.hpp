// The cases to compare. All that fails here throws Error.
#pragma once

#include <string>
#include <vector>

#include "analysis/lab/results.hpp"
#include "sim/rules/tunables.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone::lab {

struct Plan {
  // With no run played yet.
  Results blank;
  // One for each cell; empty where its values contradict each other.
  std::vector<std::optional<RunSetup>> cases;
};

Plan single_plan(const Experiment& experiment, const Sampling& sampling);

struct Variant {
  std::string label;
  Experiment experiment;
};

// Such as before and after. The first is the baseline of the others, and gives the title.
Plan comparison_plan(std::span<const Variant> variants, const Sampling& sampling);

// One for each of these players, with the middle one as the baseline.
Plan population_plan(std::span<const Variant> players, const Sampling& sampling);

inline constexpr std::size_t kMostCells = 10'000;

struct Sweep {
  std::string key;
  // A switch is 0 or 1.
  std::vector<double> values;
  // In their place for dice, a choice or text.
  std::vector<std::string> texts;
};

// Over one or two tunables. One of the bot's wins over the experiment's hands. With two, the
// combinations that contradict each other are left out.
Plan sweep_plan(const Experiment& experiment, std::span<const Sweep> sweeps,
                const Sampling& sampling);

const Tunable& tunable_named(const Tunables& tunables, const std::string& key);
// Whether it is dice, a choice or text, and so has no range.
bool is_textual(const Tunable& tunable);
// What a number or a switch is in the experiment as it stands. One that is unset has the value
// that it falls back on.
double value_in_force(const Experiment& experiment, const std::string& key);

// The key of a window's edge, or of a weapon's own.
struct EdgeKey {
  WindowId window{};
  bool is_start{};
  EdgePair in_force;
};
std::optional<EdgeKey> edge_named(const Tuning& tuning, std::string_view key);

}  // namespace plusone::lab
