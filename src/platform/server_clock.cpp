#include "platform/server_clock.hpp"

#include <algorithm>

namespace plusone::platform {

Clock::duration ServerClock::backdating(std::uint32_t server_time, Clock::duration arrival,
                                        Clock::duration unwatched) {
  constexpr Clock::duration kUnit = std::chrono::milliseconds(1);
  // Nearly every key takes less than this from the server to a program that waits for it.
  constexpr Clock::duration kUsualTransit = std::chrono::microseconds(250);
  // Unsigned, so it is right across the wrap after 49 days, and vast for a time in the future.
  const std::uint32_t whole = static_cast<std::uint32_t>(arrival / kUnit) - server_time;
  const Clock::duration age = whole * kUnit + arrival % kUnit - coarseness_;

  trust_ = age < kUnit ? kKeysOnTrust : std::max(trust_ - 1, 0);
  if (trust_ == 0 || age > PlayClock::kLongestGap) return {};
  // The key is as old as some moment of the server's millisecond.
  const Clock::duration most = std::max(age, Clock::duration::zero());
  const Clock::duration least = std::max(age - kUnit, Clock::duration::zero());
  // It is also younger than the last look, unless something held it up on its way.
  const Clock::duration since_look = unwatched + kUsualTransit;
  return (least + (since_look > least ? std::min(most, since_look) : most)) / 2;
}

}  // namespace plusone::platform
