// Setups of the bot on adventures.
#pragma once

#include <string_view>
#include <vector>

#include "meta/adventure/gear.hpp"
#include "sim/match/match.hpp"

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

Setup trip_setup(const Tuning& tuning, const Trip& trip, const Gear& gear, Length length);
Setup boss_setup(const Tuning& tuning, const Trip& trip, const Gear& gear);

}  // namespace plusone::test
