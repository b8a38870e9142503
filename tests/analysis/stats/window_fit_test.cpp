#include <gmock/gmock.h>

#include <numbers>

#include "analysis/stats/practice.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/random.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using test::Practice;
using testing::HasSubstr;
using testing::StartsWith;

// Two presses each at 625, 675, 825, 925 and 975 ms.
Selection ten_presses() {
  static const SessionStats session =
      Practice().errors({-200, -150, 0, 100, 150, -200, -150, 0, 100, 150}).finish();
  return at_full_speed(session.records);
}

TEST(WindowFit, AtTheSameTimesItIsTheNarrowestThatHoldsEnough) {
  const WindowFit six = fit_window(ten_presses(), 0.6, Assumption::same_times).value();
  EXPECT_EQ(six.start, 0.825);
  EXPECT_EQ(six.end, 0.975);
  EXPECT_EQ(six.width_ms, 150);
  EXPECT_EQ(six.fitted, 0.6);
  // The four outermost presses each miss the window that the other nine give.
  EXPECT_EQ(fit_in_words(fit_window(ten_presses(), 0.81, Assumption::same_times), 0.81, 10),
            "A window of 350 ms, from 62.5% to 97.5% of the stun, holds 100% of these presses. Of "
            "new ones, expect 60% (95% interval 23-88%).");
}

TEST(WindowFit, FollowingItKeepsItsCentreUnlessItWouldLeaveTheStun) {
  const WindowFit eight = fit_window(ten_presses(), 0.8, Assumption::follow).value();
  EXPECT_EQ(std::pair(eight.start, eight.end), std::pair(0.675, 0.975));
  const WindowFit all = fit_window(ten_presses(), 1, Assumption::follow).value();
  EXPECT_EQ(std::pair(all.start, all.end), std::pair(0.6, 1.0));
  EXPECT_EQ(all.fitted, 1);
}

TEST(WindowFit, CountsTheRanksBonusAndSaysWhenNoWindowWillDo) {
  // Presses at 625, 825 and, after the stun, 1025 ms. Rank 1 opens the window 100 ms sooner.
  Practice practice({}, {.rank = 1});
  for (int round = 0; round < 4; ++round) practice.errors({-200, 0, 200});
  const SessionStats session = practice.finish();
  const auto fit = fit_window(at_full_speed(session.records), 0.9, Assumption::same_times);
  EXPECT_EQ(fit.value().start, 0.725);
  EXPECT_THAT(fit_in_words(fit, 0.9, 12),
              StartsWith("No window would land 90%. At best, a window of 200 ms, from 72.5% to "
                         "82.5% of the stun, holds 67% of these presses."));
}

TEST(WindowFit, TooFewAttemptsGetNoAdvice) {
  Selection nine = ten_presses();
  nine.pop_back();
  EXPECT_FALSE(fit_window(nine, 0.8, Assumption::same_times));

  // All but one come after the stun.
  const Report late =
      test::report_on(Practice().errors({0, 200, 200, 200, 200, 200, 200, 200, 200, 200}).finish());
  EXPECT_FALSE(late.fit);
  EXPECT_THAT(report_text(late), HasSubstr("too few attempts could land"));
}

TEST(WindowFit, EachWeaponNeedsItsOwnAttempts) {
  SessionStats session =
      Practice({}, {.weapon = test::weapon_named("dagger")}).errors({0}).finish();
  for (const AttemptRecord* record : ten_presses()) session.records.push_back(*record);
  const Report report = test::report_on(session);
  EXPECT_FALSE(report.weapons.at(0).fit);
  EXPECT_TRUE(report.weapons.at(1).fit);
  EXPECT_THAT(report_text(report), testing::ContainsRegex("dagger[^\n]*too few"));
}

// A player whose presses follow a normal law, in a stun of one second.
struct NormalPlayer {
  static constexpr Duration kMean = 800ms;
  static constexpr Duration kDeviation = 50ms;

  static AttemptRecords presses(int count, Random& random) {
    AttemptRecords records(static_cast<std::size_t>(count), *ten_presses().front());
    for (AttemptRecord& record : records)
      record.attempt.press = kMean + scaled(kDeviation, random.normal());
    return records;
  }

  static double true_rate(const WindowFit& fit, Assumption assumption) {
    const double shift = assumption == Assumption::follow ? (fit.start + fit.end) / 2 - 0.825 : 0;
    const auto below = [shift](double share) {
      const double deviations = (share - shift - to_seconds(kMean)) / to_seconds(kDeviation);
      return std::erfc(-deviations / std::numbers::sqrt2) / 2;
    };
    return below(fit.end) - below(fit.start);
  }
};

TEST(WindowFit, ItsRateAndIntervalHoldForNewPresses) {
  constexpr int kPlayers = 300;
  Random random(11, 1);
  for (const Assumption assumption : every<Assumption>()) {
    for (const auto& [count, target] : {std::pair(10, 0.8), {14, 0.5}, {25, 0.95}, {60, 0.8}}) {
      SCOPED_TRACE(testing::Message() << name_of(assumption) << ", " << count);
      double optimism = 0;
      double fitted_optimism = 0;
      int covered = 0;
      for (int player = 0; player < kPlayers; ++player) {
        const AttemptRecords records = NormalPlayer::presses(count, random);
        const WindowFit fit = fit_window(at_full_speed(records), target, assumption).value();
        const double truth = NormalPlayer::true_rate(fit, assumption);
        optimism += (fit.expected.mean - truth) / kPlayers;
        fitted_optimism += (fit.fitted - truth) / kPlayers;
        if (fit.expected.low <= truth && truth <= fit.expected.high) ++covered;
      }
      EXPECT_LT(optimism, 0.03);
      EXPECT_GT(optimism, -0.07);
      EXPECT_LT(optimism, fitted_optimism);
      // 95%, less two standard errors of so many players.
      EXPECT_GE(covered, 0.925 * kPlayers);
    }
  }
}

}  // namespace
}  // namespace plusone::analysis
