#include "ui/panels/boss_moves.hpp"

#include <gmock/gmock.h>

#include "support/shipped.hpp"
#include "ui/panels/tuning/tunable_groups.hpp"

namespace plusone::ui {
namespace {

TEST(BossMoveLists, TheTuningPanelFilesThemUnderTheirBoss) {
  const Tuning& tuning = *test::shipped_tuning();
  const Tunables tunables(tuning);
  std::vector<TunableGroup> groups = group_tunables(tunables.all(), "");
  const std::size_t count = groups.size();
  file_under_bosses(groups, tuning);
  EXPECT_EQ(groups.size(), count);
  const auto group = [&](std::string_view prefix) {
    return std::ranges::find(groups, prefix, &TunableGroup::prefix);
  };
  EXPECT_EQ(group("skills.belly_flop") - group("units.giant_slime"), 1);
  EXPECT_EQ(group("skills.belly_flop")->parent, "units.giant_slime");
  EXPECT_EQ(group("skills.belly_flop")->tab, TunableTab::units);
  EXPECT_EQ(group("skills.guard")->tab, TunableTab::skills);
  EXPECT_EQ(sole_boss_with(tuning, tuning.skills.find("smash").value()), nullptr);
}

}  // namespace
}  // namespace plusone::ui
