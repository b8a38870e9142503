#include "platform/server_clock.hpp"

#include <gmock/gmock.h>

#include <random>

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;

// How far from its true time a key is dated, if the server's clock is `behind` this machine's.
Clock::duration dating_error(ServerClock& clock, Clock::duration pressed, Clock::duration delay,
                             Clock::duration behind = {}) {
  const auto server_time = static_cast<std::uint32_t>((pressed - behind) / 1ms);
  return delay - clock.backdating(server_time, pressed + delay);
}

TEST(ServerClock, DatesAKeyWithinHalfAMillisecondHoweverLateItIsSeen) {
  constexpr Clock::duration kWrap = std::chrono::milliseconds(1LL << 32U);
  std::mt19937 dice(1);
  for (const Clock::duration start : {Clock::duration(1h), kWrap - 50ms, 3 * kWrap + 1h}) {
    for (int round = 0; round < 500; ++round) {
      ServerClock clock;
      EXPECT_EQ(dating_error(clock, start, 100us), 50us);
      const Clock::duration pressed = start + std::chrono::microseconds(dice() % 100'000);
      const Clock::duration delay = std::chrono::microseconds(dice() % 40'000);
      const Clock::duration error = dating_error(clock, pressed, delay);
      EXPECT_LE(std::chrono::abs(error), 500us);
      EXPECT_LE(error, delay);
    }
  }
}

TEST(ServerClock, DatesAKeyByTheLastLookTooUnlessItWasHeldUp) {
  const auto error = [](Clock::duration into_millisecond, Clock::duration delay,
                        Clock::duration unwatched) {
    ServerClock clock;
    dating_error(clock, 1h, 100us);
    const auto server_time = static_cast<std::uint32_t>(2h / 1ms);
    return delay - clock.backdating(server_time, 2h + into_millisecond + delay, unwatched);
  };
  for (Clock::duration into = 0us; into < 1ms; into += 10us) {
    EXPECT_LE(std::chrono::abs(error(into, 100us, 0us)), 75us);
    EXPECT_LE(std::chrono::abs(error(into, 200us, 200us)), 150us);
    EXPECT_LE(std::chrono::abs(error(into, 5ms, 0us)), 500us);
  }
}

TEST(ServerClock, KeepsTheArrivalWhenTheServerHasAnotherClock) {
  for (const Clock::duration behind : {Clock::duration(3ms), Clock::duration(-40ms),
                                       Clock::duration(200ms), Clock::duration(100h)}) {
    ServerClock clock;
    for (int key = 0; key < 200; ++key) {
      const Clock::duration delay = key % 5 * 2ms + 100us;
      EXPECT_EQ(dating_error(clock, 1000h + key * 70'123us, delay, behind), delay);
    }
  }
}

TEST(ServerClock, StopsTrustingAClockThatHasDriftedAway) {
  ServerClock clock;
  dating_error(clock, 1h, 100us);
  for (int key = 0; key < ServerClock::kKeysOnTrust; ++key) dating_error(clock, 2h, 100us, 20ms);
  EXPECT_EQ(dating_error(clock, 2h, 100us, 20ms), 100us);
}

TEST(ServerClock, KeepsTheArrivalOfAKeyThatHasNoTime) {
  ServerClock clock;
  dating_error(clock, 1h, 100us);
  EXPECT_EQ(clock.backdating(0, 1h + 1s), 0ms);
}

TEST(ServerClock, AllowsForAServerThatReadsACoarseClock) {
  ServerClock clock(1ms);
  // The middle of the 400 us since its millisecond can have begun.
  EXPECT_EQ(dating_error(clock, 1h + 300us, 100us, 900us), -100us);
  EXPECT_EQ(dating_error(clock, 2h + 300us, 20ms, 900us), 200us);
}

}  // namespace
}  // namespace plusone::platform
