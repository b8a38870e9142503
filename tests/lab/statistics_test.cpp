#include <gmock/gmock.h>

#include <cmath>

#include "analysis/lab/totals.hpp"
#include "rules/random.hpp"

namespace plusone::lab {
namespace {

// How often the intervals of many samples hold the truth.
double coverage(double truth, const std::function<std::optional<Interval>(Random&)>& sample) {
  constexpr int kSamples = 2000;
  Random random(11, 1);
  int held = 0;
  for (int i = 0; i < kSamples; ++i) {
    const Interval interval = sample(random).value();
    held += interval.low <= truth && truth <= interval.high ? 1 : 0;
  }
  return static_cast<double>(held) / kSamples;
}

// Exactly: over every number of wins, each weighted by the binomial law.
TEST(LabIntervals, OfAWinRateHoldTheTruthNineteenTimesInTwenty) {
  constexpr int kRuns = 200;
  for (const double truth : {0.05, 0.5, 0.8}) {
    double chance = std::pow(1 - truth, kRuns);
    double held = 0;
    for (int won = 0; won <= kRuns; ++won) {
      RatioSums wins;
      for (int run = 0; run < kRuns; ++run) wins.add({run < won ? 1 : 0, 1});
      const Interval interval = share_of(wins).value();
      if (interval.low <= truth && truth <= interval.high) held += chance;
      chance *= truth / (1 - truth) * (kRuns - won) / (won + 1);
    }
    EXPECT_NEAR(held, 0.95, 0.02) << truth;
  }
}

// Taken for independent, these tries would give an interval that holds it three times in four.
TEST(LabIntervals, AllowForTriesOfOneRunBeingAlike) {
  const auto sample = [](Random& random) {
    RatioSums extensions;
    for (int run = 0; run < 60; ++run) {
      const double form = random.chance(0.5) ? 0.3 : 0.9;
      Count tries;
      for (int press = 0; press < 3 + run % 9; ++press) tries.add(random.chance(form));
      extensions.add(tries);
    }
    return share_of(extensions);
  };
  EXPECT_NEAR(coverage(0.6, sample), 0.95, 0.02);
}

TEST(LabIntervals, OfAMeanHoldTheTruthEvenWithFewRuns) {
  for (const int runs : {2, 9, 10, 100}) {
    const auto sample = [&](Random& random) {
      Moments amounts;
      for (int run = 0; run < runs; ++run) amounts.add(std::llround(5000 + 700 * random.normal()));
      return mean_of(amounts, runs);
    };
    EXPECT_NEAR(coverage(5000, sample), 0.95, 0.02) << runs;
  }
}

TEST(LabIntervals, OfAPairedChangeHoldTheTruth) {
  const auto sample = [](Random& random) {
    Moments changes;
    for (int run = 0; run < 200; ++run) {
      changes.add((random.chance(0.15) ? 1 : 0) - (random.chance(0.05) ? 1 : 0));
    }
    return paired_share_of(changes, 200);
  };
  EXPECT_NEAR(coverage(0.1, sample), 0.95, 0.02);
}

TEST(LabSums, CarrySquaresBeyondSixtyFourBits) {
  Moments amounts;
  for (int run = 0; run < 8; ++run) amounts.add(std::int64_t{1} << 31);
  EXPECT_EQ(amounts.squares.value(), 0x1p65);
}

TEST(LabTotals, NameTheWorstTheMedianAndTheBestRun) {
  Totals totals;
  for (const std::int64_t merit : {40, -7, 90, 12, 55}) totals.add({.merit = merit}, totals.runs);
  EXPECT_EQ(totals.notable_run(Notable::worst), 1);
  EXPECT_EQ(totals.notable_run(Notable::median), 0);
  EXPECT_EQ(totals.notable_run(Notable::best), 2);
}

}  // namespace
}  // namespace plusone::lab
