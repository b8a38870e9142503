// A spread of players, in place of one bot.
#pragma once

#include <filesystem>

#include "analysis/stats/timing_model.hpp"

namespace plusone::analysis {

struct Population {
  std::vector<BotProfile> people;
  // Who they are, such as "8 people in results".
  std::string origin;
  std::vector<std::string> warnings;
};

// One of the default population. Its reaction time is the tuning's.
BotProfile random_person(const Tuning& tuning, Random& random);

// Everyone in the files who has enough presses, or with no file the default population. Throws
// Error.
Population read_population(std::span<const std::filesystem::path> files, const Tuning& tuning,
                           std::string_view window);

// The one who hits this window more often than a share `rank` of the others. Ranking by the model,
// and not by runs, keeps luck out of who is called weak or strong.
BotProfile person_at(const Population& population, double rank, const Tuning& tuning,
                     const WeaponSpec& weapon, WindowId window);

}  // namespace plusone::analysis
