#include <gmock/gmock.h>

#include <numbers>

#include "analysis/stats/practice.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/random.hpp"
#include "support/patterns.hpp"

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

// A player whose presses follow a normal law, in a stun of one second.
struct NormalPlayer {
  static constexpr Duration kMean = 800ms;
  static constexpr Duration kDeviation = 50ms;

  static AttemptRecords presses(int count, Random& random,
                                const AttemptRecord& like = *ten_presses().front()) {
    AttemptRecords records(static_cast<std::size_t>(count), like);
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

// 80% of a normal law lies within 1.28 deviations of its mean.
TEST(WindowFit, AtTheSameTimesItIsTheNarrowestAroundThePresses) {
  Random random(1, 1);
  const AttemptRecords records = NormalPlayer::presses(4000, random);
  const WindowFit fit = fit_window(at_full_speed(records), 0.8, Assumption::same_times).value();
  EXPECT_NEAR(fit.start, 0.736, 0.004);
  EXPECT_NEAR(fit.end, 0.864, 0.004);
  EXPECT_NEAR(fit.width_ms, 128, 4);
  EXPECT_NEAR(fit.fitted, 0.8, 0.015);
  EXPECT_NEAR(fit.expected.mean, 0.805, 0.01);
  EXPECT_THAT(
      fit_in_words(fit, 0.8, 4000),
      testing::MatchesRegex("A window of 1.. ms, from 7.*% to 8.*% of the stun, holds ..% of these "
                            "presses. Of new ones, expect 8.% .95% interval 7.-8.%.."));
}

TEST(WindowFit, FollowingItKeepsItsCentreUnlessItWouldLeaveTheStun) {
  const WindowFit half = fit_window(ten_presses(), 0.5, Assumption::follow).value();
  EXPECT_DOUBLE_EQ(half.start + half.end, 2 * 0.825);
  const WindowFit most = fit_window(ten_presses(), 0.95, Assumption::follow).value();
  EXPECT_LT(most.start, 0.65);
  EXPECT_EQ(most.end, 1);
  EXPECT_EQ(most.fitted, 1);
}

TEST(WindowFit, CountsTheRanksBonus) {
  // Rank 1 opens the window 100 ms sooner.
  const SessionStats session = Practice({}, {.rank = 1}).errors({0}).finish();
  Random random(1, 1);
  const AttemptRecords records = NormalPlayer::presses(4000, random, session.records.front());
  EXPECT_NEAR(fit_window(at_full_speed(records), 0.8, Assumption::same_times).value().start, 0.836,
              0.004);
}

TEST(WindowFit, SaysWhenNoWindowWillDo) {
  // One press in three comes after the stun.
  Practice practice;
  for (int round = 0; round < 4; ++round) practice.errors({-200, 0, 200});
  const SessionStats session = practice.finish();
  const auto fit = fit_window(at_full_speed(session.records), 0.95, Assumption::same_times);
  EXPECT_FALSE(fit.value().reaches_target);
  EXPECT_THAT(fit_in_words(fit, 0.95, 12),
              StartsWith("No window would land 95%. At best, a window of"));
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
  EXPECT_THAT(report_text(report), test::has_pattern("dagger[^\n]*too few"));
}

TEST(WindowFit, ItsRateAndIntervalHoldForNewPresses) {
  constexpr int kPlayers = 300;
  Random random(11, 1);
  for (const Assumption assumption : every<Assumption>()) {
    for (const auto& [count, target] : {std::pair(10, 0.8), {14, 0.5}, {25, 0.95}, {60, 0.8}}) {
      SCOPED_TRACE(testing::Message() << name_of(assumption) << ", " << count);
      double optimism = 0;
      int covered = 0;
      for (int player = 0; player < kPlayers; ++player) {
        const AttemptRecords records = NormalPlayer::presses(count, random);
        const WindowFit fit = fit_window(at_full_speed(records), target, assumption).value();
        const double truth = NormalPlayer::true_rate(fit, assumption);
        optimism += (fit.expected.mean - truth) / kPlayers;
        if (fit.expected.low <= truth && truth <= fit.expected.high) ++covered;
      }
      EXPECT_LT(optimism, 0.03);
      EXPECT_GT(optimism, -0.07);
      // 95%, less two standard errors of so many players.
      EXPECT_GE(covered, 0.925 * kPlayers);
    }
  }
}

}  // namespace
}  // namespace plusone::analysis
