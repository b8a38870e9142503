// How many testers and attempts a study needs, by simulating it many times.
#pragma once

#include <array>
#include "analysis/study/over_testers.hpp"
#include "meta/study/study.hpp"

namespace plusone::analysis {

// The share of studies that should show a difference which is really there.
inline constexpr double kWantedPower = 0.8;
inline constexpr std::array kPlannedTesters{3, 5, 8, 12, 20, 30, 50, 100};

struct PlannedSize {
  // Of attempts or of fights, in each condition.
  int count{};
  // For each of kPlannedTesters, the share of studies whose interval shows the difference.
  std::vector<Rate> power;
  // The fewest of them with which that is kWantedPower.
  std::optional<int> testers;
};

struct PlannedDifference {
  std::string name;
  double baseline_rate{};
  double rate{};
  // With the doubt that the simulation leaves.
  Rate expected;
  // Half the study's own count, that count, and twice it. Empty if no difference is expected.
  std::vector<PlannedSize> sizes;
};

// One for each condition but the first. Testers are drawn from `people`.
std::vector<PlannedDifference> plan_study(const study::Study& study,
                                          std::span<const BotProfile> people, std::uint64_t seed);

}  // namespace plusone::analysis
