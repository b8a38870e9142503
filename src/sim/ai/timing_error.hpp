// The model of a player's timing, which the bot draws from and the statistics fit.
#pragma once

#include "base/random.hpp"
#include "sim/ai/bot_profile.hpp"
#include "sim/combat/state/attempt.hpp"

namespace plusone {

// How long a player who aims at `aim` has had to keep time. Empty for a blow on its way, which is
// watched and not counted.
std::optional<Duration> wait_before(const Tuning& tuning, const Attempt& opening, Duration aim);

// The law of the error after one wait, in milliseconds.
struct ErrorLaw {
  double bias{};
  // About two presses in three lie within this of the bias, however heavy the tails are.
  double spread{};
  double degrees = HumanTraits::kMostDegrees;

  // What a draw from Student's t is multiplied by.
  double scale() const;
};

// The law at `wait`, from the one at the traits' own.
ErrorLaw law_at(const ErrorLaw& usual, const HumanTraits& traits, std::optional<Duration> wait);
ErrorLaw law_at(const BotProfile& hands, std::optional<Duration> wait);

// A bias or a spread that the user gives is a plain one.
struct GivenTiming {
  std::optional<Duration> bias;
  std::optional<Duration> spread;
  std::optional<Duration> reaction;
};

// A given bias holds at every wait, and a given spread is that of a normal error with no lapses.
BotProfile with_given(BotProfile hands, const GivenTiming& given);

// When the press that is aimed at `aim` is made. Empty for a lapse.
std::optional<Duration> with_human_error(const Tuning& tuning, const Attempt& opening, Duration aim,
                                         const BotProfile& hands, Random& random);

}  // namespace plusone
