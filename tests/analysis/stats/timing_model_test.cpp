#include "analysis/stats/timing_model.hpp"

#include <gmock/gmock.h>

#include "analysis/stats/attempt_record.hpp"
#include "analysis/stats/population.hpp"
#include "base/portable_math.hpp"
#include "support/shipped.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;

std::vector<TimedChance> chances_of(const BotProfile& hands, std::initializer_list<Duration> waits,
                                    int each, Random& random) {
  std::vector<TimedChance> chances;
  for (const Duration wait : waits) {
    for (int count = 0; count < each; ++count) {
      const auto press = with_human_error(*test::shipped_tuning(), {}, wait, hands, random);
      chances.push_back(
          {wait, press ? std::optional(*press - wait) : std::nullopt, std::nullopt, true});
    }
  }
  return chances;
}

BotProfile person_with(double spread_power) {
  return {.bias = -20ms, .spread = 50ms, .human = HumanTraits{1s, -0.03, spread_power, 4, 0.08}};
}

TEST(PortableMath, AgreesWithTheCLibrary) {
  for (const double value : {1e-9, 0.3, 1.0, 2.5, 700.0}) {
    for (const double exponent : {-1.33, 0.0, 0.6, 3.0})
      EXPECT_NEAR(portable_pow(value, exponent) / std::pow(value, exponent), 1, 1e-12);
  }
}

TEST(TimingModel, TheBotsPressesFollowTheLawThatPredictionsUse) {
  Random random(1, 1);
  const BotProfile hands = person_with(0.8);
  for (const Duration wait : {Duration(300ms), Duration(2s)}) {
    const auto chances = chances_of(hands, {wait}, 20'000, random);
    for (const Window window : {Window{-30ms, 30ms}, Window{100ms, 400ms}}) {
      const auto hits = std::ranges::count_if(chances, [&](const TimedChance& chance) {
        return chance.error && window.contains(*chance.error);
      });
      EXPECT_NEAR(static_cast<double>(hits) / 20'000, hit_rate(hands, wait, window), 0.012);
    }
  }
}

TEST(TimingModel, LearnsHowTheSpreadDependsOnTheWaitFromThePresses) {
  Random random(2, 1);
  for (const double power : {0.0, 0.5, 1.3}) {
    const BotProfile truth = person_with(power);
    const TimingModel model(chances_of(truth, {500ms, 1s, 2s}, 400, random));
    const HumanTraits& found = model.hands().human.value();
    EXPECT_NEAR(found.spread_power, power, 0.15);
    EXPECT_NEAR(found.bias_slope, -0.03, 0.015);
    EXPECT_NEAR(found.lapse_rate, 0.08, 0.025);
    EXPECT_NEAR(1 / found.degrees, 0.25, 0.1);
    EXPECT_NEAR(model.predict(1400ms, 200ms).mean, hit_rate(truth, 1400ms, {-100ms, 100ms}), 0.04);
  }
}

TEST(TimingModel, FollowsASpreadThatHasAFloor) {
  Random random(7, 1);
  const auto hands_at = [](Duration wait) {
    return BotProfile{.spread = from_milliseconds(std::hypot(40, 0.06 * to_milliseconds(wait)))};
  };
  const std::array<Duration, 5> waits{200ms, 400ms, 800ms, 1600ms, 3200ms};
  std::vector<TimedChance> chances;
  for (const Duration wait : waits)
    std::ranges::copy(chances_of(hands_at(wait), {wait}, 400, random), std::back_inserter(chances));
  const TimingModel model(chances);
  for (const Duration wait : waits) {
    const Duration half = hands_at(wait).spread;
    EXPECT_NEAR(model.predict(wait, 2 * half).mean, 0.683, 0.03) << wait.count();
  }
}

TEST(TimingModel, PressesRoundedToFramesKeepTheirSpread) {
  Random random(8, 1);
  constexpr Duration kFrame = 33'333us;
  std::vector<TimedChance> chances = chances_of({.spread = 12ms}, {500ms}, 400, random);
  for (TimedChance& chance : chances)
    chance.error =
        scaled(kFrame, std::round(to_seconds(chance.error.value()) / to_seconds(kFrame)));
  EXPECT_NEAR(to_milliseconds(TimingModel(chances).hands().spread), 12, 2);
}

TEST(TimingModel, ItsIntervalsHoldTheTruthAboutNineteenTimesInTwenty) {
  constexpr int kPeople = 200;
  Random random(3, 1);
  for (const int presses : {3, 40}) {
    int held = 0;
    for (int person = 0; person < kPeople; ++person) {
      const BotProfile truth = random_person(*test::shipped_tuning(), random);
      const Rate found =
          TimingModel(chances_of(truth, {500ms, 1s}, presses, random)).predict(800ms, 120ms);
      const double rate = hit_rate(truth, 800ms, {-60ms, 60ms});
      if (found.low <= rate && rate <= found.high) ++held;
    }
    // 95%, less two standard errors of so many people.
    EXPECT_GE(held, 0.92 * kPeople) << presses;
  }
}

TEST(TimingModel, WithFewPressesItStaysNearTheUsualPersonAndSaysSo) {
  Random random(4, 1);
  const BotProfile exact{.spread = 8ms};
  const Rate nobody = TimingModel({}).predict(500ms, 40ms);
  const Rate few = TimingModel(chances_of(exact, {500ms}, 2, random)).predict(500ms, 40ms);
  const Rate many = TimingModel(chances_of(exact, {500ms}, 200, random)).predict(500ms, 40ms);
  EXPECT_LT(nobody.mean, few.mean);
  EXPECT_LT(few.mean, 0.8);
  EXPECT_GT(many.mean, 0.95);
  EXPECT_GT(few.high - few.low, 5 * (many.high - many.low));
}

TEST(TimingModel, KnowsWhereItExtrapolatesAndIsLessSureThere) {
  Random random(5, 1);
  const TimingModel model(chances_of(person_with(0.6), {600ms, 700ms}, 100, random));
  EXPECT_FALSE(model.extrapolates_to(600ms));
  EXPECT_FALSE(model.extrapolates_to(650ms));
  EXPECT_TRUE(model.extrapolates_to(599ms));
  EXPECT_TRUE(model.extrapolates_to(3s));
  EXPECT_GT(model.predict(3s, 200ms).margin(), 2 * model.predict(650ms, 80ms).margin());
}

TEST(TimingModel, SeesThroughTheLimitsOfWhatWasNoted) {
  Random random(6, 1);
  std::vector<TimedChance> chances = chances_of({100ms, 120ms}, {1s}, 6000, random);
  const Window limits{-200ms, 150ms};
  std::erase_if(chances,
                [&](const TimedChance& chance) { return !limits.contains(*chance.error); });
  for (TimedChance& chance : chances) chance = {chance.wait, chance.error, limits};
  const BotProfile found = TimingModel(chances).hands();
  EXPECT_NEAR(to_milliseconds(found.bias), 100, 12);
  EXPECT_NEAR(to_milliseconds(found.spread), 120, 10);
}

TEST(Population, ItsPercentilesAreInOrderAtTheWindowThatRanksThem) {
  const Tuning& tuning = *test::shipped_tuning();
  const Population population = read_population({}, tuning, kUsualWindow);
  double weaker = 0;
  for (const double rank : {0.1, 0.5, 0.9}) {
    const BotProfile hands = person_at(
        population, rank, tuning, tuning.weapons[test::weapon_named("sword")], kNPlusOneWindow);
    const double rate = hit_rate(hands, 825ms, {-125ms, 125ms});
    EXPECT_GT(rate, weaker + 0.02);
    weaker = rate;
  }
}

}  // namespace
}  // namespace plusone::analysis
