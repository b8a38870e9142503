// A bot that plays from a new save to the last boss, with only the actions that a player has.
#pragma once

#include "meta/adventure/progress.hpp"

namespace plusone::test {

struct Habits {
  // Without it, the bot never rests and does nothing in camp.
  bool uses_camp = true;
  int most_runs = 60;
};

struct Career {
  Progress progress;
  bool finished = false;
  int defeats = 0;
  // What a player would sit through: marches and rests are skipped.
  Duration played{};
};

Career play_campaign(const SharedTuning& tuning, std::uint64_t seed, const Habits& habits = {});

}  // namespace plusone::test
