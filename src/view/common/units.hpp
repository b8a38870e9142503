// From the rules' exact types to the floats that drawing uses.
#pragma once

#include "base/geometry.hpp"
#include "base/screen_geometry.hpp"
#include "base/time.hpp"

namespace plusone::view {

inline float seconds(Duration duration) {
  return static_cast<float>(to_seconds(duration));
}

inline vec2 to_vec2(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

// Drives looping motion. It wraps every hour, which keeps a float fine enough.
inline float loop_time(Instant time) {
  return seconds(time.time_since_epoch() % std::chrono::hours(1));
}

}  // namespace plusone::view
