#include <gmock/gmock.h>
#include <random>

#include "analysis/report/comparison_report.hpp"
#include "analysis/stats/practice.hpp"

namespace plusone::analysis {
namespace {

Comparison side_by_side(const SessionStats& a, const SessionStats& b) {
  return compare({"before", std::span(&a, 1)}, {"<after>", std::span(&b, 1)}, std::nullopt);
}

TEST(Comparison, FindsWhatDiffersAndNothingElse) {
  test::Practice wild;
  wild.errors({-300, 300, -250, 250, -200, 200, -150, 150, -280, 280, -10, 10});
  test::Practice steady({{"n_plus_one.late_grace", 0.4}});
  steady.errors({-30, 30, -25, 25, -20, 20, -15, 15, -28, 28, -1, 1});
  const Comparison comparison = side_by_side(wild.finish(), steady.finish());

  ASSERT_EQ(comparison.windows.size(), 1);
  const ComparedWindow& window = comparison.windows[0];
  const Rate success = window.figures[Figure::success].difference.value();
  // Newcombe's interval for 12 of 12 less 2 of 12.
  EXPECT_NEAR(success.mean, 0.8333, 1e-4);
  EXPECT_NEAR(success.low, 0.4619, 1e-3);
  EXPECT_NEAR(success.high, 0.9530, 1e-3);
  EXPECT_EQ(window.figures[Figure::success].finding, Finding::higher);
  EXPECT_EQ(window.figures[Figure::bias].finding, Finding::unclear);
  EXPECT_EQ(window.figures[Figure::spread].finding, Finding::lower);
  EXPECT_EQ(window.sides[0].histogram.from_ms, window.sides[1].histogram.from_ms);
  EXPECT_EQ(window.sides[0].histogram.to_ms(), window.sides[1].histogram.to_ms());
  ASSERT_EQ(comparison.tuning.size(), 1);
  EXPECT_EQ(comparison.tuning[0].key, "n_plus_one.late_grace");
  EXPECT_EQ(comparison.tuning[0].sides[1], Value(0.4));
  EXPECT_THAT(comparison_text(comparison), testing::HasSubstr("B is steadier"));
  EXPECT_THAT(comparison_html(comparison), testing::HasSubstr("&lt;after&gt;"));
}

TEST(Comparison, HasNoFindingFromTooFewAttemptsOrNone) {
  const SessionStats early = test::Practice().errors({-300, -301, -302, -303, -304, -305}).finish();
  const SessionStats good = test::Practice().errors({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}).finish();
  const SessionStats idle = test::Practice().finish();
  for (const Comparison& comparison : {side_by_side(early, good), side_by_side(idle, good)}) {
    for (const ComparedFigure& figure : comparison.windows.at(0).figures.items)
      EXPECT_EQ(figure.finding, Finding::too_few);
    for (const std::string& output : {comparison_text(comparison), comparison_html(comparison)}) {
      EXPECT_THAT(output, testing::HasSubstr("too few attempts"));
      EXPECT_THAT(output, testing::Not(testing::HasSubstr("nan")));
    }
  }
  EXPECT_THAT(comparison_text(side_by_side(idle, idle)), testing::HasSubstr("Neither"));
}

TEST(Comparison, TakesTheTuningThatWasPlayedAndSaysIfItChanged) {
  test::Practice tuned_after;
  tuned_after.errors({0}).retune({{"n_plus_one.start", 0.5}});
  test::Practice tuned_during;
  tuned_during.errors({0}).retune({{"n_plus_one.start", 0.6}});
  const Comparison comparison =
      side_by_side(tuned_after.finish(), tuned_during.errors({0}).finish());
  EXPECT_FALSE(comparison.sessions[0].was_retuned);
  EXPECT_TRUE(comparison.sessions[1].was_retuned);
  EXPECT_EQ(comparison.tuning.at(0).sides[0], Value(0.7));
  EXPECT_EQ(comparison.tuning.at(0).sides[1], Value(0.6));
}

TEST(Comparison, SeldomSeesADifferenceInTheSpreadOfOnePlayer) {
  std::mt19937 random(1);
  std::normal_distribution<double> error(0, 60);
  const auto errors_of_a_session = [&](std::size_t presses) {
    std::vector<double> errors(presses);
    // One press in ten strays.
    for (double& each : errors) each = error(random) * (random() % 10 == 0 ? 3 : 1);
    return errors;
  };
  int false_findings = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const std::vector<double> first = errors_of_a_session(20);
    const auto [a, b] = deviation_intervals(first, errors_of_a_session(40));
    false_findings += difference_of(a, b).value().excludes_zero() ? 1 : 0;
  }
  EXPECT_LT(false_findings, 2000 * 7 / 100);
}

}  // namespace
}  // namespace plusone::analysis
