#include "platform/server_clock.hpp"

#include <algorithm>

namespace plusone::platform {

Clock::duration ServerClock::backdating(std::uint32_t server_time, Clock::duration arrival) {
  constexpr Clock::duration kUnit = std::chrono::milliseconds(1);
  // Unsigned, so it is right across the wrap after 49 days, and vast for a time in the future.
  const std::uint32_t whole = static_cast<std::uint32_t>(arrival / kUnit) - server_time;
  const Clock::duration age = whole * kUnit + arrival % kUnit - coarseness_;

  trust_ = age < kUnit ? kKeysOnTrust : std::max(trust_ - 1, 0);
  if (trust_ == 0 || age > PlayClock::kLongestGap) return {};
  // The middle of the millisecond is within half of one of any moment in it.
  return std::max(age - kUnit / 2, Clock::duration::zero());
}

}  // namespace plusone::platform
