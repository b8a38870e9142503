#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

namespace plusone::view {

// Keeps flashes to three in any second of the viewer's time, whatever the speed of the fight.
class FlashLimiter {
 public:
  // A fighter's whitening is minor. It leaves the last flash of a second to an extension.
  enum class Rank : std::uint8_t { minor, major };

  bool allow(std::chrono::microseconds wall_time, Rank rank) {
    // What lights up in one frame is one flash.
    if (latest_[0] == wall_time) return true;
    const auto& earlier = latest_.at(rank == Rank::major ? 2 : 1);
    if (earlier && wall_time - *earlier <= std::chrono::seconds(1)) return false;
    latest_ = {wall_time, latest_[0], latest_[1]};
    return true;
  }

 private:
  std::array<std::optional<std::chrono::microseconds>, 3> latest_;
};

}  // namespace plusone::view
