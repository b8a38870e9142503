// Whether a study's intervals mean what they say, over many simulated studies.
#include <gmock/gmock.h>

#include <iostream>

#include "analysis/stats/population.hpp"
#include "analysis/study/over_testers.hpp"
#include "support/shipped.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;

constexpr int kStudies = 1000;
constexpr std::size_t kAttemptsEach = 30;
constexpr Duration kStudiedWait = 825ms;

double rate_at(const BotProfile& hands, Duration width) {
  return hit_rate(hands, kStudiedWait, {-width / 2, width / 2});
}

// From half the usual spread to three times it, so that their rates run from 25% to 95%.
std::vector<BotProfile> people_of_mixed_skill() {
  Random random(1, 1);
  std::vector<BotProfile> people(2000);
  for (BotProfile& person : people) {
    person = random_person(*test::shipped_tuning(), random);
    person.spread = scaled(person.spread, random.between(0.5, 3));
  }
  return people;
}

Score pressed_by(const BotProfile& hands, Duration width, Random& random) {
  static const SharedTuning tuning = test::shipped_tuning();
  Score score{.tries = kAttemptsEach};
  for (std::size_t attempt = 0; attempt < kAttemptsEach; ++attempt) {
    const auto press = with_human_error(*tuning, {}, kStudiedWait, hands, random);
    if (press && std::chrono::abs(*press - kStudiedWait) <= width / 2) ++score.hits;
  }
  return score;
}

struct Coverage {
  double of_difference = 0;
  double of_rate = 0;
};

Coverage coverage_with(int testers, Duration first_width, Duration second_width) {
  const std::vector<BotProfile> people = people_of_mixed_skill();
  double first_rate = 0;
  double difference = 0;
  for (const BotProfile& person : people) {
    first_rate += rate_at(person, first_width) / static_cast<double>(people.size());
    difference += (rate_at(person, second_width) - rate_at(person, first_width)) /
                  static_cast<double>(people.size());
  }
  const auto covers = [](Rate found, double truth) {
    return found.low <= truth && truth <= found.high ? 1.0 : 0.0;
  };
  Random random(static_cast<std::uint64_t>(testers), 2);
  Coverage coverage;
  for (int study = 0; study < kStudies; ++study) {
    std::vector<Score> first;
    std::vector<Score> second;
    for (int tester = 0; tester < testers; ++tester) {
      const BotProfile& hands =
          people[static_cast<std::size_t>(random.die(static_cast<int>(people.size())) - 1)];
      first.push_back(pressed_by(hands, first_width, random));
      second.push_back(pressed_by(hands, second_width, random));
    }
    coverage.of_difference += covers(paired_rates(first, second).value(), difference) / kStudies;
    coverage.of_rate += covers(rate_over_testers(first).value(), first_rate) / kStudies;
  }
  std::cout << testers << " testers: " << coverage.of_difference << " of differences and "
            << coverage.of_rate << " of rates are covered\n";
  return coverage;
}

// Three standard errors of so many studies.
constexpr double kChance = 0.021;

class Honesty : public testing::TestWithParam<int> {};

TEST_P(Honesty, BetweenIdenticalConditionsOneIntervalInTwentyExcludesZero) {
  EXPECT_NEAR(1 - coverage_with(GetParam(), 150ms, 150ms).of_difference, 0.05, kChance);
}

TEST_P(Honesty, NineteenIntervalsInTwentyCoverAKnownDifferenceAndAKnownRate) {
  const Coverage coverage = coverage_with(GetParam(), 150ms, 250ms);
  EXPECT_NEAR(coverage.of_difference, 0.95, kChance);
  EXPECT_GT(coverage.of_rate, 0.95 - kChance);
}

INSTANTIATE_TEST_SUITE_P(Testers, Honesty, testing::Values(3, 8, 30),
                         testing::PrintToStringParamName());

TEST(OverTesters, TestersWhoAgreeExactlyLeaveSomeDoubt) {
  const std::vector<Score> first(3, {20, 30});
  const std::vector<Score> second(3, {21, 30});
  EXPECT_FALSE(paired_rates(first, second).value().excludes_zero());
  EXPECT_LT(rate_over_testers(std::vector<Score>(3, {30, 30})).value().low, 0.9);
}

TEST(OverTesters, ManyPressesByOneTesterSayNothingOfOthers) {
  const std::vector<Score> first{{100, 1000}};
  const std::vector<Score> second{{900, 1000}};
  const Rate difference = paired_rates(first, second).value();
  EXPECT_EQ(std::pair(difference.low, difference.high), std::pair(-1.0, 1.0));
  EXPECT_TRUE(own_difference(first[0], second[0]).value().excludes_zero());
}

}  // namespace
}  // namespace plusone::analysis
