#pragma once

#include <cmath>
#include <optional>
#include <utility>

#include "sim/rules/tuning.hpp"

namespace plusone::view {

// Tells when a picture must stay, so that the scene changes at the target platform's rate.
class FrameHold {
 public:
  // Ask once for each picture. A clock that stands still holds nothing: the camera must go on
  // making way for panels, and a step must show its very moment.
  bool holds(const TargetRules& target, Instant now, bool paused) {
    const bool runs = std::exchange(asked_at_, now) != now && !paused;
    std::optional<std::int64_t> frame;
    if (target.fps > 0) frame = std::llround(std::floor(to_seconds(now) * target.fps));
    return std::exchange(frame_, frame) == frame && frame && runs;
  }

 private:
  Instant asked_at_;
  std::optional<std::int64_t> frame_;
};

}  // namespace plusone::view
