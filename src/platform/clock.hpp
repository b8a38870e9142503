#pragma once

#include <chrono>

namespace plusone::platform {

// The clock that dates keys and frames.
struct Clock {
  using duration = std::chrono::nanoseconds;
  using rep = duration::rep;
  using period = duration::period;
  using time_point = std::chrono::time_point<Clock>;

  static time_point now();
};

using Instant = Clock::time_point;

// Real time since a start, less any gap so long that nobody can have been playing through it:
// a suspended machine, a debugger, a clock that jumped.
class PlayClock {
 public:
  static constexpr std::chrono::milliseconds kLongestGap{750};

  explicit PlayClock(Instant start) : last_(start) {}

  // Never decreases, even if `now` does.
  std::chrono::microseconds at(Instant now);
  // Leaves out the time until then, however short.
  void skip_to(Instant now) { last_ = now; }

 private:
  Instant last_;
  Clock::duration elapsed_{};
};

}  // namespace plusone::platform
