// The ways to play that the search for exploits compares.
#pragma once

#include <string>
#include <vector>

#include "sim/ai/bot_profile.hpp"

namespace plusone::lab {

enum class Way : std::uint8_t {
  timed,
  untimed,
  mashing,
  one_move,
  kiting,
  circling,
  turtling,
  corner,
  loop
};
constexpr auto enum_names(Way /*tag*/) {
  return name_list("timed", "untimed", "mashing", "one_move", "kiting", "circling", "turtling",
                   "corner", "loop");
}

// Every variant of that way which the unit can play, with these hands. There may be none.
std::vector<BotProfile> variants_of(Way way, const Tuning& tuning, const UnitSpec& unit,
                                    BotProfile hands);

// Such as attack, attack, pause, smash. Empty for a bot that follows no routine.
std::vector<std::string> input_names(const Tuning& tuning, const BotProfile& bot);

}  // namespace plusone::lab
