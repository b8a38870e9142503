#include "ui/panels/narration.hpp"

#include <gmock/gmock.h>

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

TEST(Narration, ABlowsArithmeticIsSpeltOut) {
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

}  // namespace
}  // namespace plusone::ui
