#pragma once

#include <cstdint>

#include "platform/clock.hpp"

namespace plusone::platform {

// Dates keys by the time that a display server gave them, which no delay of ours can spoil. That
// is the millisecond, in 32 bits, of the server's monotonic clock, which may not be this machine's.
class ServerClock {
 public:
  // The clocks are taken to agree for this many keys after one that arrived in its own millisecond.
  static constexpr int kKeysOnTrust = 64;

  // `coarseness` is how far behind the server's reading of the clock may be.
  explicit ServerClock(Clock::duration coarseness = {}) : coarseness_(coarseness) {}

  // How long before its arrival to date a key. `arrival` is on this machine's monotonic clock, and
  // the key may have lain unseen for `unwatched` before that.
  Clock::duration backdating(std::uint32_t server_time, Clock::duration arrival,
                             Clock::duration unwatched = PlayClock::kLongestGap);

 private:
  Clock::duration coarseness_;
  int trust_ = 0;
};

}  // namespace plusone::platform
