#include "platform/clock.hpp"

#include <SDL.h>

namespace plusone::platform {

Instant Clock::now() {
#ifdef PLUSONE_WEB
  // This is performance.now(), the clock of events' stamps. SDL's counts whole milliseconds there.
  return Instant(std::chrono::steady_clock::now().time_since_epoch());
#else
  static const Uint64 frequency = SDL_GetPerformanceFrequency();
  const Uint64 count = SDL_GetPerformanceCounter();
  // Whole seconds apart, since the count times a billion would overflow.
  const std::chrono::seconds whole(count / frequency);
  const duration part(count % frequency * std::nano::den / frequency);
  return Instant(whole + part);
#endif
}

std::chrono::microseconds PlayClock::at(Instant now) {
  const Clock::duration gap = now - last_;
  if (gap > Clock::duration::zero() && gap <= kLongestGap) elapsed_ += gap;
  last_ = now;
  return std::chrono::round<std::chrono::microseconds>(elapsed_);
}

}  // namespace plusone::platform
