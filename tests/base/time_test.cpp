#include "base/time.hpp"

#include <gtest/gtest.h>

namespace plusone {
namespace {

TEST(Time, RoundsExactlyAsTheCLibraryDoes) {
  for (const double size : {0.0, 0.5, 1.5, 2.5, 7.0, 824'999.5, 0x1p51 + 0.5, 0x1p52, 1e18}) {
    for (const double near : {std::nextafter(size, 0.0), size, std::nextafter(size, 1e19)}) {
      EXPECT_EQ(nearest_integer(near), std::llround(near)) << near;
      EXPECT_EQ(nearest_integer(-near), std::llround(-near)) << -near;
    }
  }
}

}  // namespace
}  // namespace plusone
