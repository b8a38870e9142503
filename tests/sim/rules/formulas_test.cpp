#include <gmock/gmock.h>

#include <map>

#include "sim/rules/damage.hpp"
#include "sim/rules/defense.hpp"
#include "sim/rules/knockdown.hpp"
#include "sim/timing/windows.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

const Tuning& rules() {
  return *shipped_tuning();
}

TEST(Timing, StunShrinksWithFocusAndRoundsToTheMicrosecond) {
  EXPECT_EQ(stun_time(rules(), 1s, 10, false), 666667us);
  EXPECT_EQ(stun_time(rules(), 250ms, 7, true), 249167us);
  EXPECT_EQ(stun_time(*shipped_with({{"stun.focus_cap", 20.0}}), 1s, 25, true), 0s);
}

TEST(Timing, RankAndMasteryOpenTheWindowLinearlyButCreateNone) {
  EXPECT_EQ(n_plus_one_window(rules(), {}, 1s, {.rank = 5, .mastery = 7}),
            (Window{637500us, 950ms}));
  EXPECT_EQ(n_plus_one_window(rules(), {}, 0s, {.rank = 1, .mastery = 1}), std::nullopt);
}

TEST(Timing, CuesChangeAtTheirEdges) {
  EXPECT_EQ(cue_for(rules(), {0s, 300ms}), Cue::green);
  EXPECT_EQ(cue_for(rules(), {1us, 300ms}), Cue::yellow);
  EXPECT_EQ(cue_for(rules(), {0s, 150ms}), Cue::yellow);
  EXPECT_EQ(cue_for(rules(), {1us, 150ms}), Cue::red);
}

TEST(Timing, KnucklesHaveTwoTenMillisecondWindows) {
  EXPECT_EQ(n_plus_two_window(rules(), {}, 250ms, NPlusTwoHit::first), (Window{120ms, 130ms}));
  EXPECT_EQ(n_plus_two_window(rules(), {}, 250ms, NPlusTwoHit::second), (Window{220ms, 230ms}));
}

TEST(Knockdown, TheMeterDrainsToZeroAndLaterHitsAddFifteen) {
  EXPECT_DOUBLE_EQ(drained_meter(rules(), 60, 1s), 35);
  EXPECT_DOUBLE_EQ(drained_meter(rules(), 60, 9s), 0);
  EXPECT_DOUBLE_EQ(knockdown_buildup(rules(), 6, {2, 60, 50}), 22.5);
}

TEST(Defense, ClassesAndStaminaBandsChangeAtTheirEdges) {
  const std::map<int, ArmorClass> classes{{4, ArmorClass::unarmored}, {5, ArmorClass::light},
                                          {8, ArmorClass::light},     {9, ArmorClass::medium},
                                          {14, ArmorClass::medium},   {15, ArmorClass::heavy}};
  for (const auto& [sum, weight] : classes) {
    EXPECT_EQ(armor_class_of(rules(), Armor{{1, sum - 1, 0, 0}}), weight) << sum;
  }
  const std::map<int, int> bands{{15, 0},  {14, -10}, {10, -10}, {9, -20},
                                 {5, -20}, {4, -30},  {1, -30},  {0, -40}};
  for (const auto& [stamina, penalty] : bands) {
    EXPECT_EQ(stamina_penalty(rules(), stamina, 20), penalty) << stamina;
  }
}

TEST(Defense, EachClassChoosesItsWay) {
  using enum ArmorClass;
  const auto guard = [](const Defender& defender, Delivery delivery = Delivery::melee) {
    return choose_guard(rules(), defender, delivery);
  };
  EXPECT_EQ(guard({light, 40, 50, 30, -10}), (Guard{Outcome::dodge, 15}));
  EXPECT_EQ(guard({light, 39, 50, 30, -10}), (Guard{Outcome::parry, 20}));
  EXPECT_EQ(guard({light, 39, 50, 30, -10}, Delivery::projectile), (Guard{Outcome::dodge, 14}));
  EXPECT_EQ(guard({medium, 60, 50, 30, 0, Wound::severe}), (Guard{Outcome::block, 20}));
  EXPECT_EQ(guard({medium, 60, 0, 30}), (Guard{Outcome::parry, 30}));
  EXPECT_EQ(guard({medium, 60, 0, 0}), (Guard{Outcome::dodge, 30}));
  EXPECT_EQ(guard({heavy, 60, 0, 30}, Delivery::projectile), std::nullopt);
  EXPECT_EQ(guard({unarmored, 150}), (Guard{Outcome::dodge, 95}));
}

TEST(Damage, HalvesRoundUp) {
  EXPECT_EQ(whole_points(5, 0.7), 4);
  EXPECT_EQ(whole_points(3, 1.2 * 1.25), 5);
  EXPECT_EQ(whole_points(2, 1.2), 2);
}

TEST(Damage, ArmorNeverMakesAWoundWorse) {
  for (int raw = 0; raw <= 40; ++raw) {
    for (int roll = 1; roll <= kPercentDie; ++roll) {
      const Wound bare = wound_from(rules(), absorb(rules(), raw, 0, 0), roll);
      for (int armor = 1; armor <= 8; ++armor) {
        ASSERT_LE(wound_from(rules(), absorb(rules(), raw, armor, 0), roll), bare);
      }
    }
  }
}

TEST(Dice, AreReadAsPeopleWriteThem) {
  EXPECT_EQ(parse_dice("2d8+4"), (Dice{2, 8, 4}));
  EXPECT_EQ(parse_dice(" 1D4 - 1 "), (Dice{1, 4, -1}));
  EXPECT_EQ(parse_dice("d6"), (Dice{1, 6, 0}));
  EXPECT_EQ(to_text(parse_dice("5").value()), "5");
  for (const char* bad : {"", "2d", "2d0", "0d6", "101d6", "2d8+", "2d8+4x", "-1d6", "2x8"}) {
    EXPECT_EQ(parse_dice(bad), std::nullopt) << bad;
  }
}

TEST(Random, NormalHasTheRightMomentsAndTails) {
  constexpr int kDraws = 100000;
  Random random(1, 0);
  double sum = 0;
  double squares = 0;
  double beyond = 0;
  for (int i = 0; i < kDraws; ++i) {
    const double value = random.normal();
    sum += value;
    squares += value * value;
    beyond += std::abs(value) > 1.96 ? 1 : 0;
  }
  EXPECT_NEAR(sum / kDraws, 0, 0.01);
  EXPECT_NEAR(squares / kDraws, 1, 0.02);
  EXPECT_NEAR(beyond / kDraws, 0.05, 0.003);
}

}  // namespace
}  // namespace plusone::test
