#include "sim/timing/target_platform.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "sim/match/tuning_warnings.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;

TEST(TargetPlatform, JudgesAPressOnTheNextFrameAfterItsLag) {
  EXPECT_EQ(judged_time({}, 123456us), 123456us);
  EXPECT_EQ(judged_time({.lag = 80ms}, 100ms), 180ms);
  EXPECT_EQ(judged_time({.fps = 60}, 700ms), 700ms);
  EXPECT_EQ(judged_time({.fps = 60}, 700001us), 716667us);
  EXPECT_EQ(judged_time({.fps = 60}, -20ms), -16667us);
}

TEST(TargetPlatform, CountsTheFramesInAWindow) {
  const FrameRange sword = frames_in({.fps = 30}, {700ms, 950ms}).value();
  EXPECT_EQ(sword.first, 21);
  EXPECT_EQ(sword.last, 28);
  EXPECT_EQ(frames_in({.fps = 60}, {120ms, 130ms})->count(), 0);
  EXPECT_EQ(frames_in({.fps = 60}, {166667us, 166667us})->count(), 1);
  EXPECT_FALSE(frames_in({}, {700ms, 950ms}).has_value());
}

TEST(TargetPlatform, KnowsExactlyWhichRealPressesAreInside) {
  Random random(1, 0);
  for (int round = 0; round < 2000; ++round) {
    const TargetRules target{random.chance(0.5) ? 60 : random.between(1, 240),
                             from_seconds(random.between(0, 0.2))};
    const Duration open = from_seconds(random.between(-1, 1));
    const Window window{open, open + from_seconds(random.between(0, 0.1))};
    const auto lands = [&](Duration press) { return window.contains(judged_time(target, press)); };
    const std::optional<Window> real = presses_inside(target, window);
    if (!real) {
      EXPECT_FALSE(lands(window.open - target.lag));
      continue;
    }
    EXPECT_TRUE(lands(real->open) && lands(real->close)) << round;
    EXPECT_FALSE(lands(real->open - kTick) || lands(real->close + kTick)) << round;
  }
}

TEST(TargetPlatform, AWindowWithNoFrameInItIsWarnedOf) {
  const auto warnings =
      tuning_warnings(*test::shipped_with({{"target.fps", 60.0}, {"n_plus_two.enabled", true}}));
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0].cause, testing::HasSubstr("knuckles"));
}

}  // namespace
}  // namespace plusone
