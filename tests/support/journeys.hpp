// The bot on adventures.
#pragma once

#include <string_view>
#include <vector>

#include "campaign/gear.hpp"
#include "support/duels.hpp"

namespace plusone::test {

struct Gear {
  std::string_view weapon;
  std::string_view second_weapon;
  Rating rating{};
  std::string_view effect;
};

// Gear that suits a route and answers its boss, and the same with only that answer taken away.
struct Trip {
  std::string_view route;
  // About what winning each earlier route once gives.
  int level{};
  Gear fitting;
  Gear without_answer;
};

const std::vector<Trip>& shipped_trips();

struct Outing {
  Ratio wins;
  double seconds{};
  double hp_lost{};
  // Of the mean.
  double hp_lost_error{};
};

Setup trip_setup(const Tuning& tuning, const Trip& trip, const Gear& gear, Length length);
Setup boss_setup(const Tuning& tuning, const Trip& trip, const Gear& gear);

// Means over the seeds 1 to `runs`. Time with a clear field does not count.
Outing measure_outing(const SharedTuning& tuning, Setup setup, int runs);

}  // namespace plusone::test
