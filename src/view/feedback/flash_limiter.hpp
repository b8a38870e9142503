#pragma once

#include <chrono>
#include <optional>

namespace plusone::view {

// Keeps flashes to three in any second of the viewer's time, whatever the speed of the fight.
class FlashLimiter {
 public:
  bool allow(std::chrono::microseconds wall_time) {
    constexpr std::chrono::milliseconds kShortestGap{334};
    if (last_ && wall_time - *last_ < kShortestGap) return false;
    last_ = wall_time;
    return true;
  }

 private:
  std::optional<std::chrono::microseconds> last_;
};

}  // namespace plusone::view
