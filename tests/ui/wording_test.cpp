
#include <gmock/gmock.h>

#include "ui/panels/narration.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

TEST(Wording, ABlowsArithmeticIsSpeltOut) {
  const Hit hit{.location = Location::torso,
                .dice = 9,
                .multiplier = 1.5,
                .raw = 14,
                .armor = 8,
                .absorbed = 8,
                .drain = 4,
                .damage = 6,
                .critical = true,
                .stun = 1300ms,
                .buildup = 22.5};
  EXPECT_EQ(arithmetic_text(hit),
            "Dice 9 × 1.5 (critical) = 14 raw on the torso. Armor 8 absorbs 8, which costs 4 "
            "stamina; 6 HP lost. Stun 1300 ms, knockdown +22.5.");
}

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
}  // namespace plusone::ui
