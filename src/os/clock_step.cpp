#include "os/clock_step.hpp"

#include <algorithm>

namespace plusone::os {

std::optional<std::chrono::microseconds> measure_coarse_step(
    const std::function<std::chrono::nanoseconds()>& now) {
  constexpr std::chrono::microseconds kFinestCoarseStep{500};
  constexpr std::chrono::milliseconds kLongEnough{50};
  constexpr int kFewestSteps = 3;
  // Ends the wait for a clock that stands still.
  constexpr int kMostReadings = 50'000'000;

  const std::chrono::nanoseconds start = now();
  std::chrono::nanoseconds last = start;
  // The smallest counts, since a busy machine makes a step look longer and never shorter.
  std::chrono::nanoseconds smallest = std::chrono::nanoseconds::max();
  int steps = 0;
  for (int reading = 0; reading < kMostReadings; ++reading) {
    const std::chrono::nanoseconds next = now();
    if (next == last) continue;
    smallest = std::min(smallest, next - last);
    last = next;
    if (smallest < kFinestCoarseStep) break;
    if (++steps >= kFewestSteps && last - start >= kLongEnough) {
      return std::chrono::round<std::chrono::microseconds>(smallest);
    }
  }
  return std::nullopt;
}

std::optional<std::chrono::microseconds> coarse_clock_step() {
  static const auto step =
      measure_coarse_step([] { return std::chrono::steady_clock::now().time_since_epoch(); });
  return step;
}

}  // namespace plusone::os
