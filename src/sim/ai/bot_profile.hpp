#pragma once

#include <array>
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

// Where a routine puts the bot's feet. One that turtles attacks only a foe who is stunned.
enum class Footwork : std::uint8_t { chases, kites, circles, turtles, corners };
constexpr auto enum_names(Footwork /*tag*/) {
  return name_list("chases", "kites", "circles", "turtles", "corners");
}

// A simple way to play, with no timing in it: the same few inputs, round and round.
struct Routine {
  static constexpr int kLongest = 4;
  Footwork footwork{};
  int length = 1;
  // An empty one is a short pause.
  std::array<std::optional<Move>, kLongest> inputs;

  bool operator==(const Routine&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("footwork", self.footwork);
    visit("length", self.length);
    visit("first", self.inputs[0]);
    visit("second", self.inputs[1]);
    visit("third", self.inputs[2]);
    visit("fourth", self.inputs[3]);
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
  // Takes the place of the style, and of all its judgement.
  std::optional<Routine> routine;

  bool operator==(const BotProfile&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("bias", self.bias);
    visit("spread", self.spread);
    visit("reaction", self.reaction);
    visit("style", self.style);
    visit("human", self.human);
    visit("routine", self.routine);
  }
};

inline BotProfile default_bot(const Tuning& tuning) {
  return {tuning.bot.bias, tuning.bot.spread, tuning.bot.reaction};
}

}  // namespace plusone
