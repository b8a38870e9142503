// Setups of bot fights.
#pragma once

#include <string_view>
#include <vector>

#include "sim/match/match.hpp"

namespace plusone::test {

FighterSetup fighter(std::string_view unit, Side side, std::string_view weapon = {});

// The bot as the first fighter against the others, lined up as in the arena.
Setup duel(const Tuning& tuning, std::vector<FighterSetup> fighters,
           BotStyle style = BotStyle::timed);

struct Ratio {
  double part{};
  double whole{};

  void count(bool is_part, double weight = 1) {
    part += is_part ? weight : 0;
    whole += weight;
  }
  double share() const { return whole > 0 ? part / whole : 0; }
};

}  // namespace plusone::test
