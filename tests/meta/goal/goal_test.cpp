#include "meta/goal/goal.hpp"

#include <gtest/gtest.h>

#include "meta/camp/actions.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

class NextGoal : public testing::Test {
 protected:
  Goal goal() const { return next_goal(tuning, progress, diary).value(); }
  void win_the_first_route() {
    progress.wins["meadow_path"] = 1;
    rescue(progress.camp, "giant_slime");
  }
  void act(const CampAction& action) { ASSERT_FALSE(perform(tuning, progress, action)); }

  const Tuning& tuning = *test::shipped_tuning();
  Progress progress;
  training::Diary diary;
};

TEST_F(NextGoal, IsTheTutorialUntilThatIsDoneDeclinedOrOutgrown) {
  EXPECT_EQ(goal().kind, GoalKind::tutorial);
  diary.offer_closed = true;
  EXPECT_EQ(goal().text, "Beat the Giant slime");
  diary = {};
  win_the_first_route();
  EXPECT_EQ(goal().text, "Beat the Beetle lord");
}

TEST_F(NextGoal, LeadsThroughTheCampOnlyWhenItCanBePaidFor) {
  win_the_first_route();
  progress.gold = cost_of(tuning, progress.camp, Build{Building::gnome_hut}).gold - 1;
  EXPECT_EQ(goal().kind, GoalKind::boss);
  ++progress.gold;
  EXPECT_EQ(goal().text, "Build the Gnome Hut in camp");
  act(Build{Building::gnome_hut});
  EXPECT_EQ(goal().kind, GoalKind::role);
  act(AssignRoles{0, {GnomeRole::adventure_fighter}});
  EXPECT_EQ(goal().kind, GoalKind::boss);
}

TEST_F(NextGoal, AfterTheLastBossIsTheEndingAndThenTheGauntlet) {
  progress.wins[tuning.routes.entries.back().name] = 1;
  EXPECT_EQ(goal().kind, GoalKind::ending);
  progress.ending_seen = true;
  EXPECT_EQ(goal().text, "Run the gauntlet");
  progress.gauntlet_bests = {{.seed = 1, .score = 4200}};
  EXPECT_EQ(goal().text, "Beat 4,200 in the gauntlet");
}

}  // namespace
}  // namespace plusone
