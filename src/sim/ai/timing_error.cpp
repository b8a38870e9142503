#include "sim/ai/timing_error.hpp"

#include <algorithm>

#include "base/portable_math.hpp"

namespace plusone {
namespace {

// Nobody is more exact than their own hand, however short the wait.
constexpr Duration kShortestWait = std::chrono::milliseconds(100);
// Heavy tails have no end, and the clock has.
constexpr double kWildestErrorMs = 20'000;

}  // namespace

std::optional<Duration> wait_before(const Tuning& tuning, const Attempt& opening, Duration aim) {
  const std::optional<WindowAnchor> anchor = tuning.windows[opening.id].anchor;
  if (anchor == WindowAnchor::incoming) return std::nullopt;
  return anchor == WindowAnchor::charged ? tuning.skills[opening.cause.move].charge + aim : aim;
}

// By the first terms of the series for the quantile of t that is 1 in the normal law.
double ErrorLaw::scale() const {
  return spread / (1 + 1 / (2 * degrees) + 1 / (4 * degrees * degrees));
}

ErrorLaw law_at(const ErrorLaw& usual, const HumanTraits& traits, std::optional<Duration> wait) {
  const double own = to_milliseconds(std::max(kShortestWait, traits.wait));
  const double now = to_milliseconds(std::max(kShortestWait, wait.value_or(traits.wait)));
  // The part that grows does so faster, to make up for the part that does not.
  const double growing = 1 - traits.steady_share;
  const double power =
      std::clamp(traits.spread_power / growing, -HumanTraits::kSteepest, HumanTraits::kSteepest);
  const double variance = traits.steady_share + growing * portable_pow(now / own, 2 * power);
  return {usual.bias + traits.bias_slope * (now - own), usual.spread * std::sqrt(variance),
          traits.degrees};
}

ErrorLaw law_at(const BotProfile& hands, std::optional<Duration> wait) {
  const ErrorLaw usual{to_milliseconds(hands.bias), to_milliseconds(hands.spread)};
  return hands.human ? law_at(usual, *hands.human, wait) : usual;
}

BotProfile with_given(BotProfile hands, const GivenTiming& given) {
  if (given.spread) hands.human.reset();
  if (given.bias && hands.human) hands.human->bias_slope = 0;
  hands.bias = given.bias.value_or(hands.bias);
  hands.spread = given.spread.value_or(hands.spread);
  hands.reaction = given.reaction.value_or(hands.reaction);
  return hands;
}

std::optional<Duration> with_human_error(const Tuning& tuning, const Attempt& opening, Duration aim,
                                         const BotProfile& hands, Random& random) {
  if (!hands.human) return aim + hands.bias + scaled(hands.spread, random.normal());
  if (random.chance(hands.human->lapse_rate)) return std::nullopt;
  const ErrorLaw law = law_at(hands, wait_before(tuning, opening, aim));
  const double error = law.bias + law.scale() * random.student(law.degrees);
  return aim + from_milliseconds(std::clamp(error, -kWildestErrorMs, kWildestErrorMs));
}

}  // namespace plusone
