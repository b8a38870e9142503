// What the designer's own game does to a press: it has lag, and reads its keys once a frame. Frame
// k lies k / fps after a window's anchor.
#pragma once

#include <cstdint>

#include "sim/timing/windows.hpp"

namespace plusone {

// The time by which a press is judged. Both count from the anchor.
Duration judged_time(const TargetRules& target, Duration press);

// The rate at which frames are counted and stepped: `fps`, or 60 if that is unset.
double counted_fps(const TargetRules& target);

// Needs a frame rate.
Duration frame_time(const TargetRules& target, std::int64_t frame);

struct FrameRange {
  std::int64_t first{};
  std::int64_t last{};

  // Zero for a window that lies between two frames.
  std::int64_t count() const { return last - first + 1; }
};

// Empty without a frame rate.
std::optional<FrameRange> frames_in(const TargetRules& target, Window window);

// The real times at which a press is judged to be inside the window, which is where a player who
// has learnt the platform presses. Empty if there are none.
std::optional<Window> presses_inside(const TargetRules& target, Window window);

// How much later than its key a press is judged, on average.
Duration mean_delay(const TargetRules& target);

}  // namespace plusone
