// A display, its driver and a game's loop on a simulated clock, around the real presenter.
#pragma once

#include <algorithm>
#include <deque>
#include <random>
#include <vector>

#include "platform/presenter.hpp"

namespace plusone::test {

using platform::Clock;
using platform::Instant;

inline Clock::duration period_of(double hertz) {
  return std::chrono::round<Clock::duration>(std::chrono::duration<double>(1 / hertz));
}

inline double in_ms(Clock::duration time) {
  return std::chrono::duration<double, std::milli>(time).count();
}

struct Driver {
  enum class Refresh { fixed, variable, unsynced };
  enum class Blocks { in_swap, in_next_draw };

  double hertz = 59.94;
  // It blocks while so many frames are queued: 1 is double buffering, and Mesa allows 2 or 3.
  std::size_t depth = 2;
  Blocks blocks = Blocks::in_next_draw;
  Refresh refresh = Refresh::fixed;
  platform::Sync claims = platform::Sync::vsync;
  Clock::duration swap_cost = std::chrono::microseconds(100);
  // A thread wakes up to this much late.
  Clock::duration jitter = std::chrono::microseconds(300);
};

class SwapChain : public platform::GlContext {
 public:
  explicit SwapChain(const Driver& wanted) : driver(wanted) {}

  void acquire() override {}
  void release() override {}
  platform::Sync sync() const override { return driver.claims; }
  bool competes_with_keys() const override { return false; }
  Clock::duration time_gpu() override { return gpu_time; }

  void swap() override {
    now += driver.swap_cost;
    const Clock::duration period = period_of(driver.hertz);
    if (driver.refresh == Driver::Refresh::fixed) {
      shown_at += period * ((now > shown_at ? (now - shown_at) / period : 0) + 1);
    } else {
      shown_at =
          driver.refresh == Driver::Refresh::variable ? std::max(now, shown_at + period) : now;
    }
    queue_.push_back(shown_at);
    if (driver.blocks == Driver::Blocks::in_swap) wait_for_buffer();
  }

  void wait_for_buffer() {
    for (; queue_.size() >= driver.depth; queue_.pop_front()) sleep_until(queue_.front());
  }

  void sleep_until(Instant time) {
    if (time > now) now = time + up_to(driver.jitter);
  }

  Clock::duration up_to(Clock::duration most) {
    return most * static_cast<Clock::rep>(chance_() % 1000) / 1000;
  }

  Driver driver;
  Instant now{std::chrono::seconds(100)};
  // Of the last frame.
  Instant shown_at = now - std::chrono::milliseconds(5);
  Clock::duration gpu_time{};

 private:
  std::deque<Instant> queue_;
  std::mt19937 chance_;
};

// What a player would have seen.
struct Viewing {
  // For each frame, in milliseconds: from its start to the display, since the frame before, and
  // the work that the effects governor was told of.
  std::vector<double> lags;
  std::vector<double> intervals;
  std::vector<double> costs;

  int intervals_over(double milliseconds) const {
    return static_cast<int>(
        std::ranges::count_if(intervals, [=](double time) { return time > milliseconds; }));
  }
};

template <typename Pacer = platform::FramePacer>
struct PacedGame {
  // The system reports the rate as SDL does.
  explicit PacedGame(const Driver& driver)
      : chain(driver),
        pacer(chain.now, period_of(std::round(driver.hertz)),
              driver.claims == platform::Sync::vsync) {}

  Viewing play(Clock::duration time) {
    Viewing seen;
    for (const Instant end = chain.now + time; chain.now < end;) {
      // SDL waits for whole milliseconds.
      chain.sleep_until(chain.now + std::chrono::ceil<std::chrono::milliseconds>(
                                        std::max(pacer.due(), chain.now) - chain.now));
      const Instant started = chain.now;
      const Instant shown_before = chain.shown_at;
      pacer.frame_started(started);
      chain.now += building;
      show();
      pacer.frame_swapped(presenter.take_timing().value());
      seen.lags.push_back(in_ms(chain.shown_at - started));
      seen.intervals.push_back(in_ms(chain.shown_at - shown_before));
      seen.costs.push_back(in_ms(presenter.draw_time()));
    }
    return seen;
  }

  void show() {
    presenter.present({.draw =
                           [this] {
                             chain.wait_for_buffer();
                             chain.now += drawing + chain.up_to(drawing / 4);
                           },
                       .finish = [this] { ++stalls; },
                       .touch_buffer =
                           [this] {
                             if (touches_buffer) chain.wait_for_buffer();
                           }});
  }

  SwapChain chain;
  platform::Presenter presenter{chain, platform::Threading::single_thread,
                                [this] { return chain.now; }};
  Pacer pacer;
  Clock::duration building = std::chrono::microseconds(500);
  Clock::duration drawing = std::chrono::milliseconds(2);
  bool touches_buffer = true;
  int stalls = 0;
};

// The baseline: a timer that runs 0.5 Hz fast, and leaves the pace to the driver.
class FastTimer {
 public:
  FastTimer(Instant start, Clock::duration reported, bool /*vsync*/)
      : period_(period_of(1000 / in_ms(reported) + 0.5)), due_(start) {}

  Instant due() const { return due_; }
  void frame_started(Instant now) { due_ = std::max(due_ + period_, now); }
  void frame_swapped(const platform::SwapTiming& /*frame*/) {}

 private:
  Clock::duration period_;
  Instant due_;
};

}  // namespace plusone::test
