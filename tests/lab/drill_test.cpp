#include <gmock/gmock.h>

#include "experiments.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

constexpr int kDrillRuns = 1000;

// Within four standard errors.
void expect_share(const std::optional<Interval>& found, double chance) {
  EXPECT_NEAR(found.value().mean, chance, 4 * std::sqrt(chance * (1 - chance) / kDrillRuns) + 1e-9);
}

// Times are shares of the stun, in which the window reaches 0.125 to each side of its centre.
TEST(LabDrill, FollowsTheNormalLawForEveryWeapon) {
  std::uint64_t seed = 0;
  for (const WeaponSpec& weapon : test::shipped_tuning()->weapons.entries) {
    for (const auto& [bias, spread] : {std::pair{0.0, 0.12}, {0.08, 0.1}, {-0.2, 0.4}}) {
      SCOPED_TRACE(testing::Message() << weapon.name << ", bias " << bias);
      const Hands hands{scaled(weapon.stun, bias), scaled(weapon.stun, spread)};
      const Totals totals = totals_of(steady_drill(hands, weapon.name), {++seed, kDrillRuns});
      expect_share(totals.rate(Share::win), normal_share(-0.125, 0.125, bias, spread));
      expect_share(totals.rate(Failure::early), normal_share(-99, -0.125, bias, spread));
      expect_share(totals.rate(Failure::late), normal_share(0.125, 99, bias, spread));
      EXPECT_EQ(totals.shares[Share::n_plus_one], totals.shares[Share::win]);
    }
  }
}

// Each of the two windows reaches 0.02 of the stun to each side.
TEST(LabDrill, NPlusTwoTakesTwoIndependentPresses) {
  for (const char* name : {"dagger", "knuckles"}) {
    const Duration stun = test::shipped_tuning()->weapons[test::weapon_named(name)].stun;
    for (const double bias : {0.0, 0.01}) {
      SCOPED_TRACE(testing::Message() << name << ", bias " << bias);
      const Experiment drill =
          steady_drill({scaled(stun, bias), scaled(stun, 0.015)}, name, Activity::n_plus_two_drill);
      expect_share(totals_of(drill, {.runs = kDrillRuns}).rate(Share::n_plus_two),
                   std::pow(normal_share(-0.02, 0.02, bias, 0.015), 2));
    }
  }
}

TEST(LabDrill, ASwordHasNoWindowForNPlusTwo) {
  const Experiment drill = steady_drill({0ms, 0ms}, "sword", Activity::n_plus_two_drill);
  EXPECT_EQ(totals_of(drill, {.runs = 5}).rate(Failure::no_window).value().mean, 1);
}

TEST(LabDrill, BothEdgesOfTheWindowCount) {
  const auto wins = [](Duration bias) {
    return totals_of(steady_drill({bias, 0ms}), {.runs = 3}).shares[Share::win].part.sum;
  };
  EXPECT_EQ(wins(-125ms), 3);
  EXPECT_EQ(wins(125ms), 3);
  EXPECT_EQ(wins(-125ms - 1us), 0);
  EXPECT_EQ(wins(125ms + 1us), 0);
}

TEST(LabDrill, AimsAtTheWindowThatACriticalHitMoves) {
  Experiment drill = steady_drill({0ms, 0ms});
  drill.tuning = test::shipped_with({{"critical.chance", 0.5}});
  EXPECT_EQ(totals_of(drill, {.runs = 40}).shares[Share::perfect].part.sum, 40);
}

}  // namespace
}  // namespace plusone::lab
