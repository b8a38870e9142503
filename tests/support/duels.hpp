// Bot fights, and what they show about pacing.
#pragma once

#include <string_view>
#include <vector>

#include "match/match.hpp"

namespace plusone::test {

FighterSetup fighter(std::string_view unit, Side side, std::string_view weapon = {});

// The bot as the first fighter against the others, lined up as in the arena.
Setup duel(const Tuning& tuning, std::vector<FighterSetup> fighters,
           BotStyle style = BotStyle::timed);

// Two experts of one unit.
Setup mirror_match(const Tuning& tuning, std::string_view unit);

struct Ratio {
  double part{};
  double whole{};

  void count(bool is_part, double weight = 1) {
    part += is_part ? weight : 0;
    whole += weight;
  }
  double share() const { return whole > 0 ? part / whole : 0; }
};

// All figures are about the player.
struct Pacing {
  Ratio wins;
  // Sorted, in seconds.
  std::vector<double> lengths;
  // Of fights: its stamina fell into the lowest band.
  Ratio exhausted;
  // Of the blows that it rolled against, without and with a stamina penalty of the lowest bands.
  Ratio avoided_fresh;
  Ratio avoided_tired;
  // Of the blows that landed on it.
  Ratio wounded;
  double damage_taken{};
  // Of time: it was free, and lacked the stamina for a chain.
  Ratio waiting;

  double length_at(double quantile) const;
};

// Plays the setup with the seeds 1 to `runs`. A fight that lasts five minutes is a loss.
Pacing measure_pacing(const SharedTuning& tuning, Setup setup, int runs);

}  // namespace plusone::test
