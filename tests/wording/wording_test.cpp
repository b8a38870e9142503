#include <gmock/gmock.h>

#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;

TEST(Wording, AMissIsMeasuredFromTheNearerEdgeAndIsNeverZero) {
  Attempt attempt{.window = Window{700ms, 950ms}, .verdict = Verdict::early, .press = 666ms};
  EXPECT_EQ(verdict_text(attempt), "Early by 34 ms");
  attempt.verdict = Verdict::late;
  attempt.press = 950ms + 1us;
  EXPECT_EQ(verdict_text(attempt), "Late by 0.001 ms");
}

TEST(Wording, ClocksGainHoursWhenTheyNeedThem) {
  EXPECT_EQ(exact_clock_text(65s + 999'999us), "1:05.999");
  EXPECT_EQ(clock_text(10h + 2min + 5s), "10:02:05");
}

}  // namespace
}  // namespace plusone
