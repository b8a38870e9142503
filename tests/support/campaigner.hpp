// A bot that plays from a new save to the last boss, with only the actions that a player has. It
// never goes back to a route that it has won.
#pragma once

#include "meta/adventure/progress.hpp"
#include "sim/ai/bot_profile.hpp"

namespace plusone::test {

struct Habits {
  // Without it, the bot never rests and does nothing in camp.
  bool uses_camp = true;
  int most_runs = 60;
  // Where empty, the tuning's bot.
  std::optional<BotProfile> hands;
  // The game speed after a defeat, until its next win. Below 1 it is an assist.
  double speed_after_defeat = 1;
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
