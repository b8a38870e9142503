#include <gmock/gmock.h>

#include <numeric>

#include "platform/swap_chain.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;
using platform::FramePacer;
using platform::Sync;
using Blocks = Driver::Blocks;
using Refresh = Driver::Refresh;

double quantile_of(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

double rate_of(const Viewing& seen) {
  return 1000 * static_cast<double>(seen.intervals.size()) /
         std::accumulate(seen.intervals.begin(), seen.intervals.end(), 0.0);
}

// Every refresh gets a new frame, which was begun at the refresh before.
void expect_in_step(PacedGame<>& game, Clock::duration time = 20s) {
  const double period = 1000 / game.chain.driver.hertz;
  const Viewing seen = game.play(time);
  EXPECT_TRUE(game.pacer.locked());
  EXPECT_NEAR(1000 / in_ms(game.pacer.period()), game.chain.driver.hertz, 0.01);
  EXPECT_LT(quantile_of(seen.lags, 0.99), period + 1);
  EXPECT_GT(quantile_of(seen.lags, 0.01), period - 3);
  EXPECT_EQ(seen.intervals_over(1.5 * period), 0);
  EXPECT_LE(std::ranges::max(seen.costs), 1.25 * in_ms(game.drawing));
}

class SwapChains : public testing::TestWithParam<std::tuple<int, Blocks>> {
 protected:
  static Driver at(double hertz) {
    return {.hertz = hertz,
            .depth = static_cast<std::size_t>(std::get<int>(GetParam())),
            .blocks = std::get<Blocks>(GetParam())};
  }
};

INSTANTIATE_TEST_SUITE_P(Depths, SwapChains,
                         testing::Combine(testing::Values(1, 2, 3),
                                          testing::Values(Blocks::in_swap, Blocks::in_next_draw)));

TEST_P(SwapChains, ThePacerFindsTheTrueRateAndKeepsTheQueueEmpty) {
  for (const double hertz : {50.0, 59.94, 60.0, 60.4, 74.97, 75.0, 119.88, 120.0, 143.86, 144.0}) {
    SCOPED_TRACE(hertz);
    PacedGame game(at(hertz));
    game.play(2s);
    expect_in_step(game);
  }
}

TEST_P(SwapChains, ThePacerHoldsItsBeatForTenMinutes) {
  PacedGame game(at(59.94));
  game.play(2s);
  expect_in_step(game, 10min);
}

TEST_P(SwapChains, ThePacerKeepsTheQueueEmptyOnAMachineThatWakesLate) {
  Driver driver = at(59.94);
  driver.jitter = 2ms;
  PacedGame game(driver);
  game.play(5s);
  const Viewing seen = game.play(5min);
  EXPECT_LT(quantile_of(seen.lags, 0.98), 19);
  EXPECT_NEAR(rate_of(seen), 59.94, 0.05);
}

TEST_P(SwapChains, ASlowFrameLeavesNoFrameQueuedBehindIt) {
  PacedGame game(at(60));
  game.play(2s);
  for (const auto slow : {14ms, 18ms, 30ms, 45ms, 400ms}) {
    SCOPED_TRACE(slow.count());
    game.drawing = slow;
    game.play(1ns);
    game.drawing = 2ms;
    game.play(100ms);
    expect_in_step(game, 10s);
  }
}

TEST_P(SwapChains, ARefreshThatTheCompositorMissesCostsLagOnlyUntilTheNextCheck) {
  // Some of these fall in the pacer's first measuring, and some in its first probe.
  for (int frames = 36; frames < 56; ++frames) {
    SCOPED_TRACE(frames);
    PacedGame game(at(60));
    for (int i = 0; i < frames; ++i) game.play(1ns);
    game.chain.shown_at += period_of(60);
    game.play(8s);
    expect_in_step(game, 2s);
  }
}

TEST_P(SwapChains, FramesThatAreAllSlowComeAsFastAsTheyCanAndThenFallInStepAgain) {
  PacedGame game(at(60));
  game.play(2s);
  game.drawing = 18ms;
  const Viewing seen = game.play(20s);
  EXPECT_GT(rate_of(seen), game.chain.driver.depth == 1 ? 29 : 46);
  EXPECT_GE(std::ranges::min(seen.costs), 18);
  game.drawing = 2ms;
  game.play(20s);
  expect_in_step(game);
}

TEST_P(SwapChains, ThePacerFollowsTheWindowToAnotherDisplay) {
  PacedGame game(at(59.94));
  game.play(10s);
  for (const double hertz : {144.0, 75.0, 60.0, 120.0}) {
    SCOPED_TRACE(hertz);
    game.chain.driver.hertz = hertz;
    game.pacer.check_display(game.chain.now, period_of(hertz));
    game.play(2s);
    expect_in_step(game);
  }
}

TEST_P(SwapChains, ThePacerFollowsAChangeOfModeThatNobodyReports) {
  for (const auto& [from, to] : {std::pair{144.0, 60.0},
                                 {60.0, 50.0},
                                 {60.0, 75.0},
                                 {60.0, 120.0},
                                 {60.0, 144.0},
                                 {120.0, 60.0}}) {
    SCOPED_TRACE(testing::Message() << from << " to " << to);
    PacedGame game(at(from));
    game.play(100s);
    game.chain.driver.hertz = to;
    // A faster display blocks nothing, so only the next check finds it.
    game.play(to > from ? 65s : 5s);
    expect_in_step(game);
  }
}

TEST_P(SwapChains, ThePacerFollowsAChangeOfTheQueuesDepth) {
  for (const std::size_t depth : {1U, 2U, 3U}) {
    PacedGame game(at(60));
    game.play(10s);
    game.chain.driver.depth = depth;
    game.play(20s);
    expect_in_step(game);
  }
}

TEST_P(SwapChains, ThePacerRecoversFromBeingThrottledWhileCovered) {
  PacedGame game(at(60));
  game.play(10s);
  game.chain.driver.hertz = 1;
  game.play(5min);
  game.chain.driver.hertz = 60;
  game.pacer.check_display(game.chain.now, period_of(60));
  game.play(8s);
  expect_in_step(game);
}

TEST_P(SwapChains, AVariableRefreshRunsNearItsTopRateWithLittleLag) {
  Driver driver = at(144);
  driver.refresh = Refresh::variable;
  PacedGame game(driver);
  game.play(5s);
  const Viewing seen = game.play(5min);
  EXPECT_GT(rate_of(seen), 143);
  EXPECT_LT(quantile_of(seen.lags, 0.97), 1000.0 / 144 + 1);
}

TEST(FramePacer, HasAThirdOfTheLagOfATimerThatRunsFastAndDoesNotCountTheWaitAsWork) {
  PacedGame<FastTimer> fast({});
  fast.touches_buffer = false;
  fast.play(10s);
  const Viewing before = fast.play(10s);
  EXPECT_NEAR(quantile_of(before.lags, 0.5), 49, 1.5);
  EXPECT_GT(quantile_of(before.costs, 0.5), 14);

  PacedGame paced({});
  paced.play(10s);
  const Viewing after = paced.play(10s);
  EXPECT_NEAR(quantile_of(after.lags, 0.5), 16, 1);
  EXPECT_LT(std::ranges::max(after.costs), 3);
}

TEST(FramePacer, GivesAnEvenSixtyWithNoVsyncAndCountsTheCopyAsWork) {
  PacedGame game(
      {.hertz = 60, .refresh = Refresh::unsynced, .claims = Sync::none, .swap_cost = 4ms});
  game.play(1s);
  const Viewing seen = game.play(2min);
  EXPECT_NEAR(rate_of(seen), 60, 0.01);
  EXPECT_THAT(seen.intervals, testing::Each(testing::DoubleNear(1000.0 / 60, 2)));
  EXPECT_GE(std::ranges::min(seen.costs), 6);
}

TEST(FramePacer, IsNotFooledByADriverThatOnlyClaimsVsync) {
  for (const Clock::duration copying : {100us, 4000us}) {
    PacedGame game({.hertz = 60, .refresh = Refresh::unsynced, .swap_cost = copying});
    game.play(2min);
    const Viewing seen = game.play(5min);
    EXPECT_FALSE(game.pacer.locked());
    EXPECT_NEAR(rate_of(seen), 60, 0.5);
    EXPECT_EQ(seen.intervals_over(20), 0);
  }
}

TEST(FramePacer, KeepsItsBeatThroughALateFrameAndDropsItAfterAStall) {
  constexpr Instant kStart(100s);
  FramePacer pacer(kStart, 10ms, false);
  pacer.frame_started(kStart + 3ms);
  EXPECT_EQ(pacer.due(), kStart + 10ms);
  pacer.frame_started(kStart + 1s);
  pacer.frame_started(kStart + 1s);
  EXPECT_EQ(pacer.due(), kStart + 1s + 10ms);
}

TEST(Presenter, InABrowserNeverStallsAndCountsTheGpuOnlyWhileFramesAreLate) {
  PacedGame game({.claims = Sync::animation_frames});
  const auto cost = [&](Clock::duration interval, Clock::duration gpu) {
    game.chain.gpu_time = gpu;
    game.chain.now += interval - game.drawing;
    game.show();
    return in_ms(game.presenter.draw_time());
  };
  EXPECT_LT(cost(17ms, 30ms), 3);
  EXPECT_EQ(cost(33ms, 30ms), 30);
  // As when the browser saves power.
  EXPECT_EQ(cost(33ms, 4ms), 4);
  EXPECT_EQ(game.stalls, 0);
}

}  // namespace
}  // namespace plusone::test
