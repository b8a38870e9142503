#include "platform/clock.hpp"

#include <SDL.h>

#include <algorithm>
#include <ctime>

namespace plusone::platform {

Instant Clock::now() {
  static const Uint64 frequency = SDL_GetPerformanceFrequency();
  const Uint64 count = SDL_GetPerformanceCounter();
  // Whole seconds apart, since the count times a billion would overflow.
  const std::chrono::seconds whole(count / frequency);
  const duration part(count % frequency * std::nano::den / frequency);
  return Instant(whole + part);
}

Clock::duration thread_cpu_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

std::chrono::microseconds PlayClock::at(Instant now) {
  const Clock::duration gap = now - last_;
  if (gap > Clock::duration::zero() && gap <= kLongestGap) elapsed_ += gap;
  last_ = now;
  return std::chrono::round<std::chrono::microseconds>(elapsed_);
}

void FramePacer::frame_started(Instant now) {
  due_ = std::max(due_ + period_, now);
}

}  // namespace plusone::platform
