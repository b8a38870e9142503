#pragma once

#include <cmath>
#include <optional>

#include "sim/rules/tuning.hpp"

namespace plusone {

// How the bot uses its keys. The last two exist to be compared with the first.
enum class BotStyle : std::uint8_t { timed, untimed, mashing };
constexpr auto enum_names(BotStyle /*tag*/) {
  return name_list("timed", "untimed", "mashing");
}

// What real people's timing has, beyond one bias and one spread.
struct HumanTraits {
  static constexpr double kFewestDegrees = 1.5;
  static constexpr double kMostDegrees = 1000;
  static constexpr double kSteepest = 3;
  static constexpr double kSteadiest = 0.8;

  // The wait at which the profile's bias and spread hold.
  Duration wait{};
  // How much the bias grows for each unit of further wait.
  double bias_slope{};
  // Near that wait, the spread grows as the wait to this power.
  double spread_power{};
  // Of Student's t. The fewer, the more presses go far astray.
  double degrees = kMostDegrees;
  // The share of presses that are not made at all.
  double lapse_rate{};
  // The share of the variance at that wait which the hand adds, however short the wait.
  double steady_share{};

  bool operator==(const HumanTraits&) const = default;
  // Whether the errors can be worked out, which a file does not promise.
  bool is_sound() const {
    return wait > Duration::zero() && std::abs(bias_slope) <= kSteepest &&
           std::abs(spread_power) <= kSteepest && degrees >= kFewestDegrees &&
           degrees <= kMostDegrees && lapse_rate >= 0 && lapse_rate <= 1 && steady_share >= 0 &&
           steady_share <= kSteadiest;
  }

  static void fields(auto& self, auto&& visit) {
    visit("wait", self.wait);
    visit("bias_slope", self.bias_slope);
    visit("spread_power", self.spread_power);
    visit("degrees", self.degrees);
    visit("lapse_rate", self.lapse_rate);
    visit("steady_share", self.steady_share);
  }
};

// A player's timing. Without `human`, presses miss their mark by a normal error with this mean and
// standard deviation.
struct BotProfile {
  Duration bias{};
  Duration spread{};
  Duration reaction{};
  BotStyle style = BotStyle::timed;
  std::optional<HumanTraits> human;

  bool operator==(const BotProfile&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("bias", self.bias);
    visit("spread", self.spread);
    visit("reaction", self.reaction);
    visit("style", self.style);
    visit("human", self.human);
  }
};

inline BotProfile default_bot(const Tuning& tuning) {
  return {tuning.bot.bias, tuning.bot.spread, tuning.bot.reaction};
}

}  // namespace plusone
