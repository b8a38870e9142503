// How fighting feeds the camp, and what of the camp a player sees meanwhile.
#include <gmock/gmock.h>

#include "io/save/save.hpp"
#include "meta/adventure/spoils.hpp"
#include "meta/camp/revealed.hpp"
#include "meta/camp/work.hpp"
#include "support/camps.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

template <NamedEnum E>
std::vector<E> those_of(const EnumArray<E, bool>& set) {
  std::vector<E> found;
  for (const E item : every<E>()) {
    if (set[item]) found.push_back(item);
  }
  return found;
}

class Economy : public testing::Test {
 protected:
  // At the short length, which pays the least.
  void win(std::size_t route, Duration time = {}) {
    Fight fight(tuning, std::array{equipped_hero(*tuning, loadout_of(*tuning, hero))}, 1);
    fight.winner = Side::player;
    fight.now += time;
    collect(hero, RunLedger({static_cast<RouteId>(route)}, 1).settle(fight).value());
  }

  bool did(const CampAction& action) { return !perform(*tuning, hero, action); }
  Revealed shown() const { return revealed_in(*tuning, hero.camp, means_of(*tuning, hero)); }

  void rest_24_days() {
    did(PauseChore{Chore::mine, false});
    for (int day = 0; day < 24; ++day)
      rest(*tuning, hero.camp, length_of(*tuning, RestLength::day));
  }

  SharedTuning tuning = test::shipped_tuning();
  Progress hero;
  RaiseWeapon sword{test::weapon_named("sword")};
};

TEST_F(Economy, TwentyFourRestsInANewSaveBuyNoWeaponLevel) {
  rest_24_days();
  const CampRefusal refusal = perform(*tuning, hero, sword).value();
  EXPECT_EQ(refusal.obstacle, Obstacle::needs_win);
  EXPECT_EQ(refusal.why, "Level 1 opens when you beat the Giant slime of Meadow Path.");
  win(0);
  EXPECT_TRUE(did(sword));
  EXPECT_FALSE(did(sword));
}

TEST_F(Economy, EachBossOpensALevelAndPaysForItAndTheLastOpensThemAll) {
  for (std::size_t route = 0; route < tuning->routes.entries.size(); ++route) {
    win(route);
    EXPECT_TRUE(did(sword)) << route;
    EXPECT_FALSE(did(sword)) << route;
  }
  EXPECT_EQ(forge_level(*tuning, hero), 10);
  EXPECT_EQ(forge_level(*test::shipped_with({{"camp.forge.top_level", 15.0}}), hero), 15);
}

TEST_F(Economy, RoutesThatNameNoLevelLeaveTheForgeOpen) {
  Tuning plain = *tuning;
  for (RouteSpec& route : plain.routes.entries) route.forge_level = 0;
  EXPECT_EQ(forge_level(plain, hero), 10);
}

TEST_F(Economy, ABountyIsPaidOnceAndMaterialsEveryTime) {
  win(0);
  EXPECT_EQ(hero.gold, 525);
  win(0);
  EXPECT_EQ(hero.gold, 550);
  EXPECT_EQ(hero.camp.stock[Resource::metal], 16);
  EXPECT_EQ(hero.camp.stock[Resource::wood], 20);
}

TEST_F(Economy, TheFirstWinPutsAGnomeToWorkWithoutARest) {
  win(0);
  EXPECT_TRUE(did(Build{Building::gnome_hut}));
  EXPECT_TRUE(did(AssignRoles{0, {GnomeRole::adventure_fighter}}));
  EXPECT_EQ(loadout_of(*tuning, hero).gnomes.size(), 1U);
}

TEST_F(Economy, BountiesBuyEveryBuildingWithNoRouteRepeated) {
  using enum Building;
  const std::vector<std::vector<Building>> purchases{
      {gnome_hut},    {homestead, gnome_house}, {training_grounds, manor_grounds},
      {gnome_lodge},  {master_academy},         {great_estate, gnome_hall},
      {gnome_village}};
  for (std::size_t route = 0; route < purchases.size(); ++route) {
    win(route);
    for (const Building building : purchases[route]) {
      EXPECT_TRUE(shown().buildings[building]) << name_of(building);
      EXPECT_TRUE(did(Build{building})) << name_of(building);
    }
  }
}

TEST_F(Economy, AnOldSaveKeepsLevelsThatNoWinHasOpened) {
  hero.camp.weapon_levels["sword"] = 7;
  EXPECT_EQ(loadout_of(*tuning, hero).weapon_levels[0], 7);
  EXPECT_TRUE(shown().forge);
  EXPECT_THAT(perform(*tuning, hero, sword).value().why, testing::HasSubstr("Level 8 opens"));
}

TEST_F(Economy, TheCampAppearsAPartAtATime) {
  using enum Resource;
  EXPECT_FALSE(shown().forge || shown().farm || shown().second_role);
  EXPECT_THAT(those_of(shown().resources), IsEmpty());
  EXPECT_THAT(those_of(shown().buildings), IsEmpty());

  win(0);
  EXPECT_TRUE(shown().forge);
  EXPECT_THAT(those_of(shown().resources), ElementsAre(wood, metal));
  EXPECT_THAT(those_of(shown().buildings), ElementsAre(Building::gnome_hut));
  EXPECT_THAT(those_of(shown().roles),
              ElementsAre(GnomeRole::adventure_fighter, GnomeRole::adventure_support));

  did(Build{Building::gnome_hut});
  did(AssignRoles{0, {GnomeRole::adventure_fighter}});
  did(sword);
  EXPECT_THAT(those_of(shown().resources), ElementsAre(wood, metal));
  // The gnome earns the XP for a training, which takes energy.
  win(1, std::chrono::minutes(3));
  EXPECT_THAT(those_of(shown().resources), ElementsAre(seeds, water, energy, wood, metal));
  EXPECT_FALSE(shown().chores[Chore::refine]);

  did(PauseChore{Chore::mine, false});
  EXPECT_TRUE(shown().resources[ore] && shown().chores[Chore::refine]);
}

TEST_F(Economy, ACampShowsAllThatItHoldsOrUses) {
  std::vector camps{
      io::SaveFile(test::source_dir() / "tests/pinned/release_1/saves/camp.json").load().camp};
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Random random(seed, 3);
    camps.push_back(test::random_camp(*tuning, random));
  }
  for (const Resource resource : every<Resource>()) camps.emplace_back().stock[resource] = 1;
  for (const GnomeRole role : every<GnomeRole>()) camps.push_back(test::camp_of({{role}}));
  for (const Camp& camp : camps) {
    const Revealed parts = revealed_in(*tuning, camp, {});
    for (const Resource resource : every<Resource>()) {
      EXPECT_TRUE(parts.resources[resource] || camp.stock[resource] == 0);
    }
    EXPECT_THAT(those_of(camp.built), testing::IsSubsetOf(those_of(parts.buildings)));
    for (const Gnome& gnome : camp.gnomes) {
      EXPECT_THAT(gnome.roles, testing::IsSubsetOf(those_of(parts.roles)));
      EXPECT_TRUE(parts.second_role || gnome.roles.size() < 2);
    }
  }
}

}  // namespace
}  // namespace plusone
