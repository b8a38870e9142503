#include <gmock/gmock.h>

#include <cmath>

#include "analysis/lab/results_text.hpp"
#include "analysis/lab/totals.hpp"
#include "base/random.hpp"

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
  EXPECT_EQ(static_cast<double>(amounts.squares), 0x1p65);
}

TEST(LabSums, KeepBothHalvesOfTheSquareOfANegativeAmount) {
  Moments amounts;
  amounts.add(-(std::int64_t{1} << 40) - 1);
  EXPECT_EQ(amounts.squares, (WideSum{.high = 1U << 16U, .low = (1ULL << 41U) + 1}));
}

// Student's t for two degrees is 4.3027, and the deviation of -1, 0 and 1 is 1.
TEST(LabSums, GiveTheSameSpreadAroundAnAmountOfAnySize) {
  for (const std::int64_t around : {0LL, 5000LL, 37'000'000'000LL, -900'000'000'000LL}) {
    Moments amounts;
    for (const std::int64_t offset : {-1, 0, 1}) amounts.add(around + offset);
    EXPECT_NEAR(mean_of(amounts, 3).value().margin(), 4.3027 / std::sqrt(3), 1e-3) << around;
  }
}

TEST(LabSums, RefuseToWrapAround) {
  Moments amounts;
  amounts.add(std::int64_t{1} << 62);
  EXPECT_THROW(amounts.add(std::int64_t{1} << 62), std::overflow_error);
  Moments debts;
  for (int run = 0; run < 2; ++run) debts.add(-(std::int64_t{1} << 62));
  EXPECT_THROW(debts.add(-1), std::overflow_error);
}

Totals totals_of_lengths(std::span<const double> milliseconds) {
  Totals totals;
  for (const double length : milliseconds) {
    RunOutcome outcome;
    outcome.figures[Figure::length] = std::llround(length);
    totals.add(outcome, totals.runs);
  }
  return totals;
}

TEST(LabTotals, GiveTheQuantilesOfTheSortedLengths) {
  Random random(5, 1);
  for (const std::size_t runs : {1U, 2U, 3U, 4U, 19U, 20U, 1000U}) {
    std::vector<double> lengths(runs);
    for (double& length : lengths) length = 100 * random.die(300);
    const Totals totals = totals_of_lengths(lengths);
    std::ranges::sort(lengths);
    for (const double share : {0.0, 0.05, 0.5, 0.95, 1.0}) {
      EXPECT_NEAR(to_milliseconds(totals.length_at(share).value()),
                  analysis::quantile(lengths, share), 1e-3)
          << runs << " runs at " << share;
    }
  }
}

TEST(LabWords, ClaimNoTailsThatFewRunsCannotShow) {
  EXPECT_EQ(lengths_text(totals_of_lengths(std::array{39'500.0})), "The one run took 39.5 s.");
  EXPECT_EQ(lengths_text(totals_of_lengths(std::array{39'500.0, 13'900.0})),
            "The median length is 26.7 s; the 2 runs took from 13.9 to 39.5 s.");
  std::vector<double> lengths;
  for (int run = 0; run <= 20; ++run) lengths.push_back(10'000.0 * run);
  EXPECT_EQ(lengths_text(totals_of_lengths(lengths)),
            "The median length is 100 s; 90% lie from 10.0 to 190 s.");
}

TEST(LabWords, GiveNoIntervalForOneRunOrForRunsThatAreAllAlike) {
  const auto range_of = [](const std::vector<double>& lengths) {
    return range_text(totals_of_lengths(lengths).mean(Figure::length), Scale::amount);
  };
  EXPECT_EQ(range_of({7000}), "-");
  EXPECT_EQ(range_of(std::vector<double>(1001, 359'999'999)), "all runs alike");
  EXPECT_EQ(range_of({7000, 7100}), "6.4 to 7.7");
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
