#include "platform/key_stamps.hpp"

#include <gmock/gmock.h>

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;

constexpr std::uint16_t kScanJ = 0x24;
constexpr std::uint16_t kScanK = 0x25;

TEST(KeyStamps, EachKeyOfABacklogGetsItsOwnTimeOnce) {
  KeyStamps stamps;
  stamps.add({kScanJ, true, 1000}, Instant(1003ms));
  stamps.add({kScanK, true, 1000}, Instant(1005ms));
  stamps.add({kScanJ, false, 1000}, Instant(1007ms));
  stamps.add({kScanJ, true, 1000}, Instant(1009ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 1000}), Instant(1003ms));
  EXPECT_EQ(stamps.take({kScanK, true, 1000}), Instant(1005ms));
  EXPECT_EQ(stamps.take({kScanJ, false, 1000}), Instant(1007ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 1016}), Instant(1009ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 1016}), std::nullopt);
}

TEST(KeyStamps, AStampThatCameTooLateIsNotGivenToTheNextPress) {
  KeyStamps stamps;
  EXPECT_EQ(stamps.take({kScanJ, true, 1000}), std::nullopt);
  stamps.add({kScanJ, true, 1000}, Instant(1003ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 1094}), std::nullopt);
  stamps.add({kScanJ, true, 1203}, Instant(1210ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 1203}), Instant(1210ms));
}

TEST(KeyStamps, TheSystemsTimeMayWrap) {
  KeyStamps stamps;
  stamps.add({kScanJ, true, 0xFFFF'FFF8}, Instant(5ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 7}), Instant(5ms));
}

TEST(KeyStamps, StampsThatNobodyTakesDoNotPileUp) {
  KeyStamps stamps;
  stamps.add({kScanJ, true, 0}, Instant(1ms));
  for (std::size_t i = 0; i < KeyStamps::kMostKept; ++i)
    stamps.add({kScanK, true, 0}, Instant(2ms));
  EXPECT_EQ(stamps.take({kScanJ, true, 0}), std::nullopt);
  EXPECT_EQ(stamps.take({kScanK, true, 0}), Instant(2ms));
}

}  // namespace
}  // namespace plusone::platform
