// How times become the whole frames of the frame data and of the frame meter's lines.
#pragma once

#include "sim/timing/target_platform.hpp"

namespace plusone::analysis {

// Both count from the blow's arrival.
struct Advantage {
  Duration user_free{};
  Duration target_free{};

  Duration time() const { return target_free - user_free; }
};

// Counts in frames at `target.fps`, or at 60 if that is unset.
class FrameCounter {
 public:
  explicit FrameCounter(const Tuning& tuning) : rate_{.fps = counted_fps(tuning.target)} {}

  double fps() const { return rate_.fps; }
  // Rounded up: the first frame on which that much time has passed.
  std::int64_t frames(Duration time) const { return inside({time, time}).first; }
  // The difference of two such counts, so it is the stun less the recovery in frames too.
  std::int64_t frames(Advantage advantage) const {
    return frames(advantage.target_free) - frames(advantage.user_free);
  }
  FrameRange inside(Window window) const { return *frames_in(rate_, window); }

 private:
  TargetRules rate_;
};

}  // namespace plusone::analysis
