#include <gmock/gmock.h>

#include <set>

#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Tunables, EachIsDeclaredOnceWithHelpAndADefaultInRange) {
  Tunables tunables(*shipped_tuning());
  std::set<std::string> keys;
  for (const Tunable& tunable : tunables.all()) {
    EXPECT_TRUE(keys.insert(tunable.key).second) << tunable.key;
    EXPECT_THAT(std::string(tunable.help), testing::EndsWith(".")) << tunable.key;
    tunables.set(tunable.key, tunable.initial);
    EXPECT_EQ(tunables.get(tunable.key), tunable.initial) << tunable.key;
  }
}

// Two keys bound to one member would make one of them change the other.
TEST(Tunables, EachRuleHasAMemberOfItsOwn) {
  Tunables tunables;
  const Assignments before = tunables.values();
  for (const Tunable& tunable : tunables.all()) {
    if (!std::holds_alternative<double>(tunable.initial)) continue;
    tunables.set(tunable.key, tunable.initial == Value(tunable.high) ? tunable.low : tunable.high);
    const Assignments after = tunables.values();
    int changed = 0;
    for (std::size_t i = 0; i < after.size(); ++i) changed += after[i] == before[i] ? 0 : 1;
    EXPECT_EQ(changed, 1) << tunable.key;
    tunables.set(tunable.key, tunable.initial);
  }
}

TEST(Tunables, TheValuesRebuildTheTuning) {
  const SharedTuning rebuilt =
      with_values(Tunables().draft(), Tunables(*shipped_tuning()).values());
  EXPECT_THAT(differences(*shipped_tuning(), *rebuilt), testing::IsEmpty());
  const Assignments edit{{"weapons.mace.dice", "3d6-1"}, {"units.scout.weapon", "spear"}};
  EXPECT_EQ(differences(*rebuilt, *with_values(*rebuilt, edit)), edit);
}

TEST(Tunables, WrongValuesAreRefusedWithTheKeyAndTheCause) {
  const std::vector<std::pair<Assignment, std::string>> cases{
      {{"critical.chance", 1.5}, "critical.chance: 1.5 is out of range"},
      {{"critical.chance", std::nan("")}, "out of range"},
      {{"critical.chance", true}, "must be a number"},
      {{"skills.smash.stamina", 2.5}, "must be a whole number"},
      {{"units.scout.weapon", "sling"}, "\"sling\" is not one of: claymore"},
      {{"patterns.guard.moves", ""}, "must list at least one"},
      {{"n_plus_one.start", 0.96}, "the window ends before it starts"},
      {{"routes.meadow_path.fewest", 3.0}, "upside down"},
      {{"quirks.split.summons", "giant_slime"}, "may not have a quirk"},
      {{"weapons.Big Stick.stun", 1.0}, "a name may hold only"}};
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { shipped_with({entry.first}); },
                ThrowsMessage<TuningError>(HasSubstr(entry.second)));
  }
}

}  // namespace
}  // namespace plusone::test
