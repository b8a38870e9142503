#pragma once

#include <algorithm>
#include <chrono>

namespace plusone::view {

// Decides from the work of frames whether decoration is affordable. One slow frame changes nothing.
// Frames that are in time earn the decoration another try: fast ones in ten seconds, and others in
// a minute. Each try that fails at once doubles that, so that it does not flicker.
class EffectsGovernor {
 public:
  void note(std::chrono::microseconds work) {
    using std::chrono::milliseconds;
    const bool slow = work > milliseconds(14);
    slow_ = std::max(0, slow_ + (slow ? 3 : -1));
    if (slow_ >= kSlowScore) {
      if (!reduced_) price_ = on_trial_ > 0 ? std::min(2 * price_, kHighestPrice) : kFirstPrice;
      reduced_ = true;
      slow_ = credit_ = 0;
    } else if (!reduced_) {
      on_trial_ = std::max(0, on_trial_ - 1);
    } else if (!slow) {
      credit_ += work < milliseconds(8) ? kFastFrameCredit : 1;
      reduced_ = credit_ < price_;
      on_trial_ = kTrialFrames;
    }
  }

  bool reduced() const { return reduced_; }

 private:
  static constexpr int kSlowScore = 18;
  static constexpr int kFastFrameCredit = 6;
  static constexpr int kFirstPrice = 3600;
  static constexpr int kHighestPrice = 8 * kFirstPrice;
  static constexpr int kTrialFrames = 600;

  int slow_ = 0;
  int credit_ = 0;
  int price_ = kFirstPrice;
  int on_trial_ = 0;
  bool reduced_ = false;
};

}  // namespace plusone::view
