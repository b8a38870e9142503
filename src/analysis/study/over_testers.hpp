// 95% intervals that take the tester as the unit: 240 presses by 8 people are not 240 trials. One
// tester tells nothing of the next, so their interval is all that is possible.
#pragma once

#include <span>

#include "analysis/stats/sample.hpp"

namespace plusone::analysis {

// One tester's, in one condition.
struct Score {
  std::size_t hits = 0;
  std::size_t tries = 0;

  std::optional<double> rate() const { return share(hits, tries); }
};

// What a figure can be, and the finest step in which it is counted.
struct Scale {
  double least{};
  double most{};
  double step{};
};

// All of these pass over a tester without a figure, and are empty if none has one.
std::optional<Rate> rate_over_testers(std::span<const Score> scores);
std::optional<Rate> mean_over_testers(std::span<const std::optional<double>> values, Scale scale);

// Each tester's second less their first. The two lists are of the same testers.
std::optional<Rate> paired_rates(std::span<const Score> first, std::span<const Score> second);
std::optional<Rate> paired_means(std::span<const std::optional<double>> first,
                                 std::span<const std::optional<double>> second, Scale scale);

// The same for one tester's attempts, which tells of that tester alone. By Newcombe's method.
std::optional<Rate> own_difference(Score first, Score second);

}  // namespace plusone::analysis
