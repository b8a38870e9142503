#pragma once

#include <chrono>

namespace plusone::platform {

// SDL's high-resolution counter as a standard clock.
struct Clock {
  using duration = std::chrono::nanoseconds;
  using rep = duration::rep;
  using period = duration::period;
  using time_point = std::chrono::time_point<Clock>;

  static time_point now();
};

using Instant = Clock::time_point;

// The processor time that the calling thread has used: a cost that other programs cannot inflate.
Clock::duration thread_cpu_time();

// Real time since a start, less any gap so long that nobody can have been playing through it:
// a suspended machine, a debugger, a clock that jumped.
class PlayClock {
 public:
  static constexpr std::chrono::milliseconds kLongestGap{750};

  explicit PlayClock(Instant start) : last_(start) {}

  // Never decreases, even if `now` does.
  std::chrono::microseconds at(Instant now);

 private:
  Instant last_;
  Clock::duration elapsed_{};
};

// Spaces frames evenly, and makes no burst of them to catch up after a stall.
class FramePacer {
 public:
  FramePacer(Instant start, Clock::duration period) : period_(period), due_(start) {}

  Instant due() const { return due_; }
  Clock::duration period() const { return period_; }
  void set_period(Clock::duration period) { period_ = period; }
  void frame_started(Instant now);

 private:
  Clock::duration period_;
  Instant due_;
};

}  // namespace plusone::platform
