#pragma once

#include <algorithm>
#include <chrono>

#include "base/time.hpp"
#include "sim/combat/state/commands.hpp"

namespace plusone::lab {

// A fighter who is held this long with no chance to act is in a stun-lock.
inline constexpr std::chrono::seconds kStunLock{6};

// Times the longest run of stuns in which their victim had no chance to act. It follows
// one victim at a time.
class LockTimer {
 public:
  void hold(FighterId victim, Instant at, Duration time) {
    if (victim != victim_ || at > until_ + kNoChance) {
      release(victim_, at);
      victim_ = victim;
      began_ = at;
    }
    until_ = at + time;
  }

  // The victim has broken out, struck a blow, fallen out of harm's way or died.
  void release(FighterId victim, Instant at) {
    if (victim != victim_) return;
    longest_ = longest(at);
    began_ = until_ = kLongAgo;
  }

  Duration longest(Instant now) const { return std::max(longest_, std::min(now, until_) - began_); }

 private:
  // A gap in which nobody could react.
  static constexpr std::chrono::milliseconds kNoChance{250};
  static constexpr Instant kLongAgo = kStart - 2 * kNoChance;

  FighterId victim_{};
  Instant began_ = kLongAgo;
  Instant until_ = kLongAgo;
  Duration longest_{};
};

}  // namespace plusone::lab
