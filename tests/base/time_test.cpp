#include "base/time.hpp"

#include <gtest/gtest.h>

namespace plusone {
namespace {

void expect_rounding(double value, std::int64_t whole) {
  EXPECT_EQ(nearest_integer(value), whole) << value;
  EXPECT_EQ(nearest_integer(-value), -whole) << -value;
}

// Not against std::llround, which with MinGW takes the last number below 0.5 for 1.
TEST(Time, RoundsToTheNearestAndHalvesAwayFromZero) {
  for (const std::int64_t whole : {0LL, 1LL, 2LL, 7LL, 824'999LL, 1LL << 51U}) {
    const double half = static_cast<double>(whole) + 0.5;
    expect_rounding(static_cast<double>(whole), whole);
    expect_rounding(std::nextafter(half, 0.0), whole);
    expect_rounding(half, whole + 1);
    expect_rounding(std::nextafter(half, 1e19), whole + 1);
    expect_rounding(std::nextafter(half + 0.5, 0.0), whole + 1);
  }
  for (const double large : {0x1p52, 0x1p52 + 1, 1e18})
    expect_rounding(large, static_cast<std::int64_t>(large));
}

}  // namespace
}  // namespace plusone
