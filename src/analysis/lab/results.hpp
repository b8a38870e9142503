// What the lab found: plain data, from which every report is made.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/lab/experiment.hpp"
#include "analysis/lab/totals.hpp"

namespace plusone::lab {

// The axes of each: none; one of labels; one or two tunables; boss, weapon and effect; one tunable
// with the values that were tried, in rising order and unevenly spaced; one of percentiles.
enum class Layout : std::uint8_t { single, comparison, sweep, grid, solve, population };
constexpr auto enum_names(Layout /*tag*/) {
  return name_list("single", "comparison", "sweep", "grid", "solve", "population");
}

struct Axis {
  // A tunable's key, or such as "weapon".
  std::string name;
  std::vector<std::string> labels;
  // For a number or a switch, the number behind each label.
  std::vector<double> values;

  bool operator==(const Axis&) const = default;
};

struct Cell {
  // For a grid the hero's level and armor; for a cell without runs, why its values cannot be
  // played.
  std::string note;
  // The cell that `differences` are from: the first of a comparison, the nearest to the values in
  // force in a sweep, and the one with no effect in a grid. A baseline has none itself.
  std::optional<std::size_t> baseline;
  Totals totals;
  Differences differences;

  bool operator==(const Cell&) const = default;
};

// Which runs are played. Every cell gets the same ones.
struct Sampling {
  std::uint64_t seed = 1;
  // For each cell; with a target error, the most.
  std::int64_t runs = 1000;
  // Stops once no cell's interval of the win rate reaches further than this from its mean.
  std::optional<double> target_error;

  bool operator==(const Sampling&) const = default;
};

inline constexpr std::int64_t kMostRuns = 1'000'000'000;

// Two base seeds share no run, and every seed survives a reader that takes numbers for doubles.
std::uint64_t seed_of_run(std::uint64_t base_seed, std::int64_t run);

enum class Ending : std::uint8_t { all_runs, target_error, interrupted };
constexpr auto enum_names(Ending /*tag*/) {
  return name_list("all_runs", "target_error", "interrupted");
}

struct Solution {
  Share share = Share::win;
  double target{};
  // Whether the rate crosses the target in the range.
  bool reached{};
  // False if the rate clearly both rises and falls, so that other values may give the target too.
  bool monotonic = true;
  // The answer, or else the value that came nearest.
  std::size_t cell{};
  // The values around the answer whose intervals hold the target.
  double low{};
  double high{};

  bool operator==(const Solution&) const = default;
};

// The window that Share::window is of.
struct RatedWindow {
  std::string name = "n_plus_one";
  std::string title = "N+1";
  // The share that counts it in the first place.
  Share share = Share::n_plus_one;

  bool operator==(const RatedWindow&) const = default;
  bool is_declared() const { return share == Share::window; }
};

RatedWindow rated_window(const Tuning& tuning, WindowId window);

struct Results {
  std::string title;
  Activity activity = Activity::duel;
  Layout layout = Layout::single;
  // Before any sweep of its figures. Empty if the player has a tier of its own.
  std::optional<BotProfile> bot;
  Duration time_limit{};
  Sampling sampling;
  std::vector<Axis> axes;
  // One for each combination of labels, the last axis changing fastest.
  std::vector<Cell> cells;
  // Played so far of each cell: always the first ones.
  std::int64_t runs{};
  Ending ending = Ending::all_runs;
  std::optional<Solution> solution;
  // What was known to be amiss before any run, such as a key that the loadout overrides.
  std::vector<std::string> warnings;
  RatedWindow window;

  bool operator==(const Results&) const = default;

  // A cell's position on each axis, and back.
  std::vector<std::size_t> place_of(std::size_t cell) const;
  std::size_t cell_at(std::span<const std::size_t> place) const;
  Duration simulated() const;
  // Whether it says something that no other share does.
  bool tells(Share share) const {
    return share != Share::window || (window.is_declared() && !is_drill(activity));
  }
};

}  // namespace plusone::lab
