#pragma once

#include <optional>
#include <vector>

#include "platform/clock.hpp"

namespace plusone::platform {

// A frame's way through the swap chain.
struct SwapTiming {
  Instant submitted;
  // The driver had a buffer for the next frame.
  Instant released;

  Clock::duration wait() const { return released - submitted; }
};

// Measures a display's period from frames that its swap chain holds back.
class RefreshMeter {
 public:
  // Returns how long to put the next frame off.
  Clock::duration add(const SwapTiming& frame, bool blocked);
  bool has_enough() const;
  // Once it has enough. None if it was no display that held the frames back.
  std::optional<Clock::duration> period() const;

 private:
  std::vector<Instant> releases_;
  std::vector<Clock::duration> prompt_waits_;
  std::vector<Clock::duration> delayed_waits_;
  bool delayed_ = false;
};

// Says when to begin each frame: just after a refresh of the display, with the driver's queue
// empty.
//
// A driver queues up to three frames, each of which is one more of lag, and blocks only when that
// queue is full. The end of such a wait is a refresh, and is all that every system tells of its
// display. So the pacer fills the queue once to measure the period, and lets it drain. After that
// it keeps the beat by the clock, and checks it at growing intervals with a frame or two too many.
class FramePacer {
 public:
  // `reported` is the period of the rounded rate that the system gives.
  FramePacer(Instant start, Clock::duration reported, bool vsync);

  Instant due() const { return due_; }
  Clock::duration period() const { return period_; }
  // Whether the period is the display's own, as measured.
  bool locked() const { return stage_ == Stage::locked; }

  void frame_started(Instant now);
  void frame_swapped(const SwapTiming& frame);
  // Call when the window may be on another display, or the display in another mode.
  void check_display(Instant now, Clock::duration reported);

 private:
  enum class Stage { on_timer, measuring, locked };

  void measure(const SwapTiming& frame, bool blocked);
  void keep_beat(const SwapTiming& frame, bool blocked);
  void note_refresh(Instant refresh);
  void recount_queue(Instant refresh);
  void fall_back_on_timer(Instant now);
  Clock::duration timer_period() const;
  Instant refresh_near(Instant time) const;

  Clock::duration reported_;
  bool vsync_;
  Stage stage_ = Stage::on_timer;
  Clock::duration period_ = timer_period();
  Instant due_;
  Instant started_ = due_;
  // When the display will have taken all the frames so far.
  Instant empty_at_ = due_;
  // Frames in a row that were hurried and not blocked, and that took longer than a period.
  int unblocked_ = 0;
  int overruns_ = 0;

  RefreshMeter meter_;
  Instant next_measuring_ = due_;
  Clock::duration retry_after_{};

  // While locked.
  Instant first_refresh_;
  Instant last_refresh_;
  Instant next_probe_;
  bool probing_ = false;
  // How many frames are still queued when a wait ends.
  Clock::rep backlog_ = 0;
  // Grows with each wait that does not end as foreseen.
  int doubt_ = 0;
};

}  // namespace plusone::platform
