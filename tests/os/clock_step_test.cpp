#include "os/clock_step.hpp"

#include <gtest/gtest.h>

namespace plusone::os {
namespace {

using namespace std::chrono_literals;

// Each reading takes 10 microseconds, but for the second, which takes `stall` more.
std::optional<std::chrono::microseconds> step_found_in(std::chrono::nanoseconds step,
                                                       std::chrono::nanoseconds stall = {}) {
  std::chrono::nanoseconds time{};
  return measure_coarse_step([&] {
    time += time == 10us ? 10us + stall : 10us;
    return time / step * step;
  });
}

TEST(ClockStep, TheStepsOfBrowsersThatRoundAreFound) {
  EXPECT_EQ(step_found_in(1ms), 1ms);
  EXPECT_EQ(step_found_in(16667us), 16667us);
  EXPECT_EQ(step_found_in(100ms), 100ms);
}

TEST(ClockStep, AFineClockIsNotCoarse) {
  EXPECT_EQ(step_found_in(100us), std::nullopt);
  EXPECT_EQ(coarse_clock_step(), std::nullopt);
}

TEST(ClockStep, AStallDoesNotPassForAStep) {
  EXPECT_EQ(step_found_in(100us, 200ms), std::nullopt);
  EXPECT_EQ(step_found_in(1ms, 200ms), 1ms);
}

}  // namespace
}  // namespace plusone::os
