#pragma once

#include "sim/rules/tuning.hpp"

namespace plusone {

// How the bot uses its keys. The last two exist to be compared with the first.
enum class BotStyle : std::uint8_t { timed, untimed, mashing };
constexpr auto enum_names(BotStyle /*tag*/) {
  return name_list("timed", "untimed", "mashing");
}

// A human's timing: presses miss their mark by a normal error with this mean and deviation.
struct BotProfile {
  Duration bias{};
  Duration spread{};
  Duration reaction{};
  BotStyle style = BotStyle::timed;

  bool operator==(const BotProfile&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("bias", self.bias);
    visit("spread", self.spread);
    visit("reaction", self.reaction);
    visit("style", self.style);
  }
};

inline BotProfile default_bot(const Tuning& tuning) {
  return {tuning.bot.bias, tuning.bot.spread, tuning.bot.reaction};
}

}  // namespace plusone
