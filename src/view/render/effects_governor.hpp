#pragma once

#include <algorithm>
#include <chrono>

namespace plusone::view {

// Decides from frame times whether decoration is affordable. One slow frame changes nothing, and
// it takes a long run of fast ones to bring the decoration back.
class EffectsGovernor {
 public:
  void note(std::chrono::microseconds work) {
    using std::chrono::milliseconds;
    slow_ = std::max(0, slow_ + (work > milliseconds(14) ? 3 : -1));
    fast_ = work < milliseconds(8) ? fast_ + 1 : 0;
    if (slow_ < kSlowScore && fast_ < kFastFrames) return;
    reduced_ = slow_ >= kSlowScore;
    slow_ = fast_ = 0;
  }

  bool reduced() const { return reduced_; }

 private:
  static constexpr int kSlowScore = 18;
  static constexpr int kFastFrames = 600;

  int slow_ = 0;
  int fast_ = 0;
  bool reduced_ = false;
};

}  // namespace plusone::view
