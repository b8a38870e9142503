#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace plusone {

using Duration = std::chrono::microseconds;

// The clock of one fight. It starts at zero and has no `now()`: only the fight moves it.
struct FightClock {
  using duration = Duration;
};
using Instant = std::chrono::time_point<FightClock, Duration>;

inline constexpr Instant kStart{};
inline constexpr Instant kNever = Instant::max();
inline constexpr Duration kTick{1};

constexpr double to_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

constexpr double to_seconds(Instant instant) {
  return to_seconds(instant.time_since_epoch());
}

constexpr double to_milliseconds(Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

// As std::llround, whose call would take a twentieth of a simulation.
inline std::int64_t nearest_integer(double value) {
  constexpr double kAlwaysWhole = 0x1p52;
  if (!(std::abs(value) < kAlwaysWhole)) return std::llround(value);
  const auto whole = static_cast<std::int64_t>(value);
  const double rest = value - static_cast<double>(whole);
  return whole + static_cast<std::int64_t>(rest + rest);
}

// Rounds to the nearest microsecond, as every time in the rules does.
inline Duration scaled(Duration duration, double factor) {
  return Duration(nearest_integer(static_cast<double>(duration.count()) * factor));
}

inline Duration from_milliseconds(double milliseconds) {
  return scaled(std::chrono::milliseconds(1), milliseconds);
}

inline Duration from_seconds(double seconds) {
  return scaled(std::chrono::seconds(1), seconds);
}

}  // namespace plusone
