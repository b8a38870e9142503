#include <gmock/gmock.h>

#include "meta/camp/titles.hpp"
#include "meta/camp/work.hpp"
#include "support/camps.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

class CampActions : public testing::Test {
 protected:
  void allowed(const CampAction& action) {
    const auto refusal = perform(*tuning, camp, means, action);
    EXPECT_FALSE(refusal) << refusal.value_or(CampRefusal{}).why;
  }

  void refused(const CampAction& action, Obstacle obstacle, const std::string& words) {
    SCOPED_TRACE(words);
    const std::pair before{camp, means};
    const CampRefusal refusal = perform(*tuning, camp, means, action).value_or(CampRefusal{});
    EXPECT_EQ(refusal.obstacle, obstacle);
    EXPECT_THAT(refusal.why, testing::HasSubstr(words));
    EXPECT_EQ(std::pair(camp, means), before);
  }

  SharedTuning tuning = shipped_tuning();
  Camp camp = camp_of({{}, {}});
  Means means{.forge_level = 10};
};

TEST_F(CampActions, NamesAreAnyShortLineThatNoOtherGnomeHas) {
  allowed(NameGnome{0, "  Zoë %s <b> 小人 "});
  EXPECT_EQ(camp.gnomes[0].name, "Zoë %s <b> 小人");
  for (const char* name :
       {"", "  ", "a\nb", "\xff", "\xc3", "\xed\xa0\x80", "twenty-one characters"}) {
    refused(NameGnome{0, name}, Obstacle::bad_name, "1 to 20");
  }
  refused(NameGnome{0, "Bramble"}, Obstacle::name_taken, "Bramble");
  refused(NameGnome{2, "Nobody"}, Obstacle::no_such_gnome, "no such");
  allowed(NameGnome{0, "Tansy"});
  allowed(Grant{.gnomes = 22});
  EXPECT_EQ(std::ranges::count(camp.gnomes, "Tansy", &Gnome::name), 1);
  refused(Grant{.gold = 5, .gnomes = 1}, Obstacle::camp_full, "24");
}

TEST_F(CampActions, TwoRolesNeedTheAcademyAndAChangeStartsTheCooldown) {
  using enum GnomeRole;
  refused(AssignRoles{0, {sower, waterer}}, Obstacle::needs_academy, "Master Academy");
  camp.built[Building::master_academy] = true;
  refused(AssignRoles{0, {sower, sower}}, Obstacle::same_role_twice, "differ");
  refused(AssignRoles{0, {sower, waterer, forager}}, Obstacle::too_many_roles, "two");
  refused(AssignRoles{0, {adventure_fighter, seed_catcher}}, Obstacle::incompatible_roles,
          "Fighter");
  refused(AssignRoles{0, {seed_catcher, adventure_fighter}}, Obstacle::incompatible_roles,
          "Fighter");
  allowed(AssignRoles{0, {sower}});
  allowed(AssignRoles{0, {sower, waterer}});
  EXPECT_EQ(effect_now(*tuning, camp.gnomes[0], sower), 2.25);
  refused(AssignRoles{0, {waterer, sower}}, Obstacle::no_change, "nothing");
  rest(*tuning, camp, Minutes(29));
  refused(AssignRoles{0, {}}, Obstacle::cooling_down, "in 1 min");
  rest(*tuning, camp, Minutes(1));
  allowed(AssignRoles{0, {}});
  refused(AssignRoles{0, {forager}}, Obstacle::cooling_down, "in 30 min");
}

TEST_F(CampActions, TheIncompatiblePairsAreData) {
  using enum GnomeRole;
  const std::string key = "camp.gnomes.incompatible";
  tuning = shipped_with({{key, "Sower+forager, waterer+refiner"}});
  camp.built[Building::master_academy] = true;
  refused(AssignRoles{0, {forager, sower}}, Obstacle::incompatible_roles, "Forager and Sower");
  allowed(AssignRoles{0, {adventure_fighter, seed_catcher}});
  for (const char* text : {"sower", "sower+", "sower+cook", "sower+forager+refiner"}) {
    EXPECT_THROW(shipped_with({{key, text}}), TuningError) << text;
  }
}

TEST_F(CampActions, TrainingNeedsABedXpAndEnergy) {
  camp.built = {};
  refused(Train{0}, Obstacle::waiting_for_housing, "Pip is waiting for housing");
  refused(MoveIn{0, 1}, Obstacle::waiting_for_housing, "Bramble");
  camp.built[Building::gnome_hut] = true;
  refused(MoveIn{0, 1}, Obstacle::already_housed, "Pip");
  refused(MoveIn{1, 2}, Obstacle::no_such_gnome, "no such");
  allowed(Grant{.stock = 49, .xp = 99});
  refused(Train{0}, Obstacle::needs_xp, "1 more XP");
  allowed(Grant{.xp = 1});
  refused(Train{0}, Obstacle::needs_stock, "1 more energy");
  allowed(Grant{.stock = 1});
  EXPECT_EQ(cost_text(cost_of(*tuning, camp, Train{0})), "50 energy, 30 min");
  allowed(Train{0});
  refused(Train{0}, Obstacle::in_training, "30 min");
  refused(MoveIn{1, 0}, Obstacle::in_training, "Pip");
  camp.gnomes[1].level = kTopGnomeLevel;
  refused(Train{1}, Obstacle::top_level, "top level");
}

TEST_F(CampActions, EachHomeHasItsPriceItsPrerequisiteAndItsBeds) {
  using enum Building;
  camp = {};
  refused(Build{gnome_hut}, Obstacle::needs_gnome, "first gnome");
  rescue(camp, "giant_slime");
  const std::array prices{500, 2000, 10'000, 50'000, 250'000};
  const std::array land{homestead, manor_grounds, great_estate};
  for (std::size_t i = 0; i < kHomes.size(); ++i) {
    if (i >= 1 && i <= land.size()) {
      refused(Build{gnome_village}, Obstacle::needs_building, "Gnome Hall");
      refused(Build{kHomes[i]}, Obstacle::needs_building, std::string(title_of(land[i - 1])));
      means.gold = cost_of(*tuning, camp, Build{land[i - 1]}).gold;
      allowed(Build{land[i - 1]});
    }
    means.gold = prices[i] - 1;
    refused(Build{kHomes[i]}, Obstacle::needs_gold, "1 more gold");
    ++means.gold;
    allowed(Build{kHomes[i]});
    EXPECT_EQ(means.gold, 0);
    EXPECT_EQ(beds(*tuning, camp), i + 1);
    refused(Build{kHomes[i]}, Obstacle::already_built, "You have");
  }
  camp.built[gnome_hut] = false;
  refused(Build{gnome_hut}, Obstacle::outclassed, "Gnome Village");
  camp.built[master_academy] = true;
  refused(Build{training_grounds}, Obstacle::outclassed, "Master Academy");
}

TEST_F(CampActions, StumpsCostEnergyGiveWoodAndComeWithLand) {
  refused(ClearStump{}, Obstacle::needs_stock, "20 more energy");
  camp.stock[Resource::energy] = 270;
  for (int stump = 0; stump < 5; ++stump) allowed(ClearStump{});
  EXPECT_EQ(camp.stock[Resource::wood], 15);
  refused(ClearStump{}, Obstacle::no_stumps, "No stump");
  camp.built[Building::homestead] = true;
  allowed(ClearStump{});
  EXPECT_EQ(camp.stock[Resource::energy], 0);
}

TEST_F(CampActions, WeaponLevelsCostMetalAndWood) {
  const RaiseWeapon sword{weapon_named("sword")};
  refused(sword, Obstacle::needs_stock, "10 more wood and 8 more metal");
  allowed(Grant{.stock = 550});
  refused(RaiseWeapon{weapon_named("fangs")}, Obstacle::not_a_heros_weapon, "hero's");
  for (int level = 0; level < 10; ++level) allowed(sword);
  EXPECT_EQ(weapon_level(*tuning, camp, sword.weapon), 10);
  EXPECT_EQ(camp.stock[Resource::wood], 0);
  EXPECT_EQ(camp.stock[Resource::metal], 110);
  refused(sword, Obstacle::top_level, "top level");
}

}  // namespace
}  // namespace plusone::test
