#include "sim/timing/target_platform.hpp"

#include <cmath>

namespace plusone {
namespace {

constexpr double kTicksASecond = Duration::period::den;

// The product comes first, so that a time which is a whole frame on paper is one here.
std::int64_t next_frame(const TargetRules& target, Duration time) {
  return std::llround(std::ceil(static_cast<double>(time.count()) * target.fps / kTicksASecond));
}

// The last tick that is not after the frame.
Duration last_tick_of(const TargetRules& target, std::int64_t frame) {
  const Duration nearest = frame_time(target, frame);
  return next_frame(target, nearest) > frame ? nearest - kTick : nearest;
}

}  // namespace

Duration judged_time(const TargetRules& target, Duration press) {
  const Duration seen = press + target.lag;
  return target.fps > 0 ? frame_time(target, next_frame(target, seen)) : seen;
}

double counted_fps(const TargetRules& target) {
  constexpr double kUsualFps = 60;
  return target.fps > 0 ? target.fps : kUsualFps;
}

Duration frame_time(const TargetRules& target, std::int64_t frame) {
  return Duration(std::llround(static_cast<double>(frame) * kTicksASecond / target.fps));
}

std::optional<FrameRange> frames_in(const TargetRules& target, Window window) {
  if (target.fps <= 0) return std::nullopt;
  // A frame's time is rounded as the edges are, which can bring it into the window.
  FrameRange frames{next_frame(target, window.open - kTick), next_frame(target, window.close)};
  if (frame_time(target, frames.first) < window.open) ++frames.first;
  if (frame_time(target, frames.last) > window.close) --frames.last;
  return frames;
}

std::optional<Window> presses_inside(const TargetRules& target, Window window) {
  if (const auto frames = frames_in(target, window)) {
    if (frames->count() == 0) return std::nullopt;
    window = {last_tick_of(target, frames->first - 1) + kTick, last_tick_of(target, frames->last)};
  }
  return Window{window.open - target.lag, window.close - target.lag};
}

Duration mean_delay(const TargetRules& target) {
  return target.lag + (target.fps > 0 ? frame_time(target, 1) / 2 : Duration::zero());
}

}  // namespace plusone
