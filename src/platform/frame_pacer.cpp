#include "platform/frame_pacer.hpp"

#include <algorithm>
#include <utility>

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kRefreshesMeasured = 32;
constexpr std::size_t kDelayEvery = 4;
constexpr Clock::rep kDeepestQueue = 3;
// So many hurried frames would have filled any queue.
constexpr int kMostUnblocked = 16;
// A swap takes a moment even when it does not block.
constexpr Clock::duration kSwapCost = 2ms;
// A frame that comes closer to a refresh may have missed it.
constexpr Clock::duration kNarrowestMargin = 1ms;
// A longer wait is the throttling of a window that is covered.
constexpr Clock::duration kLongestWait = 50ms;
// A check can show as one repeated frame, so checks become rare.
constexpr Clock::duration kSoonestCheck = 1s;
constexpr Clock::duration kLatestCheck = 60s;
// A beat of half the true rate is right every other time, and must still be given up.
constexpr int kDoubtOfAMiss = 2;
constexpr int kMostDoubt = 5;

Clock::duration median_of(std::vector<Clock::duration> times) {
  const auto middle = times.begin() + std::ssize(times) / 2;
  std::ranges::nth_element(times, middle);
  return *middle;
}

Clock::rep periods_in(Clock::duration time, Clock::duration period) {
  return (time + (time < 0s ? -period : period) / 2) / period;
}

}  // namespace

Clock::duration RefreshMeter::add(const SwapTiming& frame, bool blocked) {
  if (blocked) releases_.push_back(frame.released);
  if (releases_.empty()) return {};
  (delayed_ ? delayed_waits_ : prompt_waits_).push_back(frame.wait());
  delayed_ = !delayed_ && prompt_waits_.size() % kDelayEvery == 0;
  return delayed_ ? frame.wait() / 2 : 0ns;
}

bool RefreshMeter::has_enough() const {
  return releases_.size() >= kRefreshesMeasured;
}

std::optional<Clock::duration> RefreshMeter::period() const {
  // A frame that comes later waits less for a display, but no less for a copy of its pixels.
  if (median_of(delayed_waits_) > median_of(prompt_waits_) * 3 / 4) return std::nullopt;
  std::vector<Clock::duration> steps;
  for (std::size_t i = 1; i < releases_.size(); ++i) {
    steps.push_back(releases_[i] - releases_[i - 1]);
  }
  const Clock::duration rough = median_of(std::exchange(steps, {}));
  const std::size_t apart = releases_.size() / 2;
  for (std::size_t i = apart; i < releases_.size(); ++i) {
    const Clock::duration span = releases_[i] - releases_[i - apart];
    steps.push_back(span / std::max<Clock::rep>(1, periods_in(span, rough)));
  }
  return median_of(steps);
}

FramePacer::FramePacer(Instant start, Clock::duration reported, bool vsync)
    : reported_(reported), vsync_(vsync), due_(start) {}

void FramePacer::frame_started(Instant now) {
  started_ = now;
  due_ = std::max(due_ + period_, now);
  if (stage_ == Stage::locked) {
    probing_ = probing_ || now >= next_probe_;
  } else if (stage_ == Stage::on_timer && vsync_ && now >= next_measuring_) {
    stage_ = Stage::measuring;
    meter_ = {};
    empty_at_ = now;
    retry_after_ = std::clamp(2 * retry_after_, kSoonestCheck, kLatestCheck);
    next_measuring_ = now + retry_after_;
  }
}

void FramePacer::frame_swapped(const SwapTiming& frame) {
  const bool blocked = frame.wait() > std::min(kSwapCost, period_ / 4);
  if (!blocked) unblocked_ = probing_ || stage_ == Stage::measuring ? unblocked_ + 1 : 0;
  if (stage_ == Stage::measuring) {
    measure(frame, blocked);
  } else if (stage_ == Stage::locked) {
    keep_beat(frame, blocked);
  }
  if (blocked) unblocked_ = 0;
}

void FramePacer::check_display(Instant now, Clock::duration reported) {
  next_probe_ = std::min(next_probe_, now + kSoonestCheck);
  next_measuring_ = std::min(next_measuring_, now + kSoonestCheck);
  retry_after_ = {};
  if (std::exchange(reported_, reported) == reported) return;
  fall_back_on_timer(now);
  next_measuring_ = now;
}

void FramePacer::measure(const SwapTiming& frame, bool blocked) {
  empty_at_ = std::max(empty_at_ + period_, frame.released);
  due_ = frame.released + meter_.add(frame, blocked);
  const bool failed = unblocked_ >= kMostUnblocked || frame.wait() > kLongestWait;
  if (!failed && !meter_.has_enough()) return;
  const std::optional<Clock::duration> measured = failed ? std::nullopt : meter_.period();
  if (!measured) {
    fall_back_on_timer(frame.released);
    return;
  }
  stage_ = Stage::locked;
  period_ = *measured;
  first_refresh_ = last_refresh_ = frame.released;
  backlog_ = doubt_ = 0;
  // The first probe begins with a queue that is surely empty, and so finds its depth.
  due_ = empty_at_ = next_probe_ = frame.released + kDeepestQueue * period_;
}

void FramePacer::keep_beat(const SwapTiming& frame, bool blocked) {
  const Instant arrived = frame.submitted + kNarrowestMargin;
  empty_at_ = std::max(empty_at_ + period_, refresh_near(arrived + period_ / 2));
  const Instant expected = refresh_near(frame.released);
  if (blocked && expected > frame.submitted &&
      std::chrono::abs(frame.released - expected) < period_ / 6) {
    note_refresh(frame.released);
    recount_queue(frame.released);
  } else if (blocked) {
    doubt_ += kDoubtOfAMiss;
    probing_ = true;
  }
  // Frames that are slower than the display fill no queue, and waiting would halve their rate.
  overruns_ = arrived - started_ > period_ - kNarrowestMargin ? overruns_ + 1 : 0;
  due_ = probing_ || overruns_ > 1 ? frame.released : empty_at_;
  if (doubt_ < kMostDoubt && unblocked_ < kMostUnblocked) return;
  if (frame.released - first_refresh_ > kLatestCheck) retry_after_ = {};
  fall_back_on_timer(frame.released);
}

void FramePacer::note_refresh(Instant refresh) {
  const Clock::duration age = refresh - first_refresh_;
  if (const Clock::rep count = periods_in(refresh_near(refresh) - first_refresh_, period_);
      std::cmp_greater(count, kRefreshesMeasured)) {
    period_ = age / count;
  }
  last_refresh_ = refresh;
  next_probe_ = refresh + std::clamp(age, kSoonestCheck, kLatestCheck);
}

// A wait has just ended, so the queue holds as many frames as it did after the last one.
void FramePacer::recount_queue(Instant refresh) {
  const Clock::rep counted = std::min(periods_in(empty_at_ - refresh, period_), kDeepestQueue);
  if (counted >= backlog_) {
    // A faster display takes more frames too, so a deeper queue needs a second look.
    doubt_ = counted > backlog_ ? std::max(doubt_, 1) : std::max(0, doubt_ - 1);
    probing_ = doubt_ > 0;
    backlog_ = counted;
    empty_at_ = refresh + counted * period_;
    return;
  }
  // The display has missed a refresh or is slower, or the queue is no longer so deep. Unless every
  // swap blocks, the queue must drain before its depth can be found again.
  doubt_ += kDoubtOfAMiss;
  probing_ = false;
  const bool queues = std::exchange(backlog_, 0) > 0 || unblocked_ > 0;
  empty_at_ = next_probe_ = refresh + (queues ? kDeepestQueue : 0) * period_;
}

void FramePacer::fall_back_on_timer(Instant now) {
  // No queue holds more, so such frames were never queued.
  const bool queued = vsync_ && empty_at_ - now <= kDeepestQueue * period_;
  due_ = queued ? std::max(empty_at_, now) : now;
  stage_ = Stage::on_timer;
  period_ = timer_period();
  probing_ = false;
}

// A rate that is given as 60 is often 59.94, and a timer that is too fast fills the queue.
Clock::duration FramePacer::timer_period() const {
  return vsync_ ? reported_ * 1001 / 1000 : reported_;
}

Instant FramePacer::refresh_near(Instant time) const {
  return last_refresh_ + periods_in(time - last_refresh_, period_) * period_;
}

}  // namespace plusone::platform
