#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/shipped.hpp"
#include "ui/panels/tuning/tuning_panel.hpp"

namespace plusone::ui {
namespace {

using testing::ElementsAre;

class TunableList : public testing::Test {
 protected:
  const Tunable& declared(std::string_view key) const { return *tunables.find(key); }

  Tunables tunables{*test::shipped_tuning()};
};

TEST_F(TunableList, TheGroupsHoldEveryTunableAndSearchAllWords) {
  std::size_t count = 0;
  for (const TunableGroup& group : group_tunables(tunables.all(), " "))
    count += group.entries.size();
  EXPECT_EQ(count, tunables.all().size());

  const auto found = group_tunables(tunables.all(), "HEAD knight");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].title, "Knight");
  EXPECT_EQ(found[0].tab, TunableTab::units);
  EXPECT_EQ(found[0].entries.at(0).label, "Armor head");
  EXPECT_EQ(group_tunables(tunables.all(), "n+1 opens").at(0).entries.at(0).label, "Start");
}

TEST_F(TunableList, WhatIsShownCanBeTypedAndEverySliderHoldsItsValue) {
  for (const Tunable& tunable : tunables.all()) {
    const Value value = tunables.get(tunable.key);
    EXPECT_EQ(typed_value(tunable, value_in_words(tunable, value)), value) << tunable.key;
    const double* number = std::get_if<double>(&value);
    if (number == nullptr) continue;
    const SliderRange range = slider_range(tunable, *number, *number);
    EXPECT_TRUE(tunable.low <= range.low && range.low < range.high && range.high <= tunable.high)
        << tunable.key;
    EXPECT_EQ(range.snapped(*number + range.step / 3), *number) << tunable.key;
  }
}

TEST_F(TunableList, TypedValuesTakeTheirUnits) {
  EXPECT_EQ(typed_value(declared("n_plus_one.start"), " 57 "), Value(0.57));
  EXPECT_EQ(typed_value(declared("weapons.sword.stun"), "250ms"), Value(0.25));
  EXPECT_EQ(typed_value(declared("critical.stun"), "2x"), Value(2.0));
  EXPECT_THROW(typed_value(declared("weapons.sword.stun"), "0,5"), Error);
}

TEST_F(TunableList, AnUnsetFigureFollowsAnotherAndCanBeTypedAndCleared) {
  const Tunable& stun = declared("weapons.mace.hit2.stun");
  EXPECT_EQ(followed_value(tunables.draft(), stun.key).value().value, 1.7);
  EXPECT_EQ(followed_value(tunables.draft(), "weapons.mace.windows.n_plus_one.end").value().value,
            0.95);
  EXPECT_FALSE(followed_value(tunables.draft(), "weapons.mace.stun"));
  EXPECT_EQ(typed_value(stun, "250 ms"), Value(0.25));
  EXPECT_EQ(typed_value(stun, " "), unset_value());
}

TEST_F(TunableList, HitsBeyondAChainAndMissingPartsAreNotInUse) {
  for (const char* key : {"weapons.sword.hit3.stun", "skills.defense.lasts", "skills.counter.stun",
                          "weapons.sword.windows.n_plus_one.end", "units.hero.hp"}) {
    EXPECT_TRUE(is_in_use(tunables.draft(), key)) << key;
  }
  for (const char* key : {"weapons.sword.hit4.stun", "skills.smash.lasts", "skills.smash.angle",
                          "skills.defense.damage", "weapons.sword.windows.n_plus_two.first"}) {
    EXPECT_FALSE(is_in_use(tunables.draft(), key)) << key;
  }
  const auto found = group_tunables(tunables.all(), "mace hit2 startup");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].title, "Mace: hit 2");
  EXPECT_EQ(found[0].parent, "weapons.mace");
}

TEST(WindowCurves, ShowAWeaponsOwnWindow) {
  const std::vector<WindowCurve> curves =
      window_curves(*test::shipped_with({{"weapons.sword.windows.n_plus_one.start", 0.05}}));
  EXPECT_THAT(curves.front().weapons, ElementsAre("Sword"));
  EXPECT_EQ(to_seconds(curves.front().widths.at(0)), 0.9);
}

TEST(WindowCurves, CoverEveryWeaponByTheRules) {
  const SharedTuning tuning = test::shipped_with({{"weapons.mace.stun", 4.0}});
  const std::vector<WindowCurve> curves = window_curves(*tuning);
  EXPECT_THAT(curves.front().weapons, ElementsAre("Mace"));
  EXPECT_EQ(to_seconds(curves.front().widths.at(0)), 1);
  EXPECT_EQ(to_seconds(curves.front().widths.at(15)), 0.5);
  EXPECT_EQ(to_seconds(curves.front().widths.at(30)), 0);
  std::size_t count = 0;
  for (const WindowCurve& curve : curves) count += curve.weapons.size();
  EXPECT_EQ(count, tuning->weapons.entries.size());
}

TEST(WindowCurves, LeaveOutAWindowThatNobodyCanReach) {
  const std::vector<WindowCurve> curves =
      window_curves(*test::shipped_with({{"weapons.sword.hits", 6.0}}));
  EXPECT_THAT(curves.back().weapons, ElementsAre("Sword"));
  EXPECT_EQ(to_seconds(curves.back().widths.at(0)), 0);
  EXPECT_EQ(to_seconds(curves.back().widths.at(15)), 0.125);
}

}  // namespace
}  // namespace plusone::ui
