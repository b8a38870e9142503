#include <gmock/gmock.h>

#include "meta/camp/party.hpp"
#include "meta/camp/prospects.hpp"
#include "meta/camp/work.hpp"
#include "support/camps.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

WorkReport after_resting(Camp camp, Duration time, const SharedTuning& tuning = shipped_tuning()) {
  return rest(*tuning, camp, time);
}

TEST(CampFormulas, EachRoleAtTheFirstAndLastLevelAloneAndAsOneOfTwo) {
  const EnumArray<GnomeRole, std::array<double, 2>> expected{{{{5, 15},
                                                               {20, 70},
                                                               {3, 13},
                                                               {4, 14},
                                                               {0.15, 0.45},
                                                               {5, 25},
                                                               {1, 3},
                                                               {0.1, 0.3},
                                                               {5, 25},
                                                               {0.05, 0.15}}}};
  const Tuning& tuning = *shipped_tuning();
  for (const GnomeRole role : every<GnomeRole>()) {
    SCOPED_TRACE(name_of(role));
    EXPECT_EQ(role_effect(tuning, role, 0, false), expected[role][0]);
    EXPECT_EQ(role_effect(tuning, role, 10, false), expected[role][1]);
    EXPECT_DOUBLE_EQ(role_effect(tuning, role, 0, true), expected[role][0] * 0.75);
    EXPECT_DOUBLE_EQ(role_effect(tuning, role, 10, true), expected[role][1] * 0.75);
  }
  EXPECT_EQ(effect_next(tuning, {.level = 9}, GnomeRole::sower), 13);
  EXPECT_FALSE(effect_next(tuning, {.level = 10}, GnomeRole::sower));
}

TEST(CampFormulas, AForagerBringsWoodEachFullHourByTheStumps) {
  struct Case {
    int level;
    int stumps;
    int wood;
  };
  for (const Case& one : {Case{0, 0, 0}, Case{0, 1, 0}, Case{0, 5, 2}, Case{0, 10, 5},
                          Case{5, 14, 21}, Case{10, 0, 0}, Case{10, 20, 50}, Case{10, 30, 50}}) {
    Camp camp = camp_of({{GnomeRole::forager}}, one.level);
    camp.stumps_cleared = one.stumps;
    EXPECT_EQ(after_resting(camp, 59min).made[Resource::wood], 0);
    EXPECT_EQ(after_resting(camp, 179min).made[Resource::wood], 2 * one.wood);
  }
}

TEST(CampFormulas, TrainingTakesItsTimeLessTheBetterCut) {
  struct Case {
    int level;
    bool grounds;
    bool academy;
    Minutes takes;
  };
  const Tuning& tuning = *shipped_tuning();
  for (const Case& one : {Case{0, false, false, 30min}, Case{0, true, false, 23min},
                          Case{0, true, true, 15min}, Case{9, false, false, 2880min},
                          Case{9, true, false, 2160min}, Case{9, false, true, 1440min}}) {
    Camp camp = camp_of({{GnomeRole::pump_operator}}, one.level);
    camp.built[Building::training_grounds] = one.grounds;
    camp.built[Building::master_academy] = one.academy;
    const std::int64_t xp = camp.gnomes[0].xp = one.level == 0 ? 100 : 64000;
    camp.stock[Resource::energy] = one.level == 0 ? 50 : 32000;
    Means means{.forge_level = 1};
    ASSERT_FALSE(perform(tuning, camp, means, Train{0}));
    EXPECT_EQ(camp.stock[Resource::energy], 0);
    EXPECT_EQ(work_while_away(tuning, camp, one.takes - 1min).made, Stock{});
    EXPECT_EQ(camp.gnomes[0].level, one.level);
    EXPECT_THAT(rest(tuning, camp, 1min).graduations,
                testing::ElementsAre(Graduation{0, one.level + 1}));
    EXPECT_EQ(camp.gnomes[0].xp, xp);
  }
}

TEST(CampRoles, EachFieldGnomeSpeedsTheHarvestAndSoDoesEachOfItsLevels) {
  using enum GnomeRole;
  const auto energy = [](Camp camp, const SharedTuning& tuning) {
    camp.built[Building::great_estate] = true;
    return after_resting(camp, 5h, tuning).made[Resource::energy];
  };
  const SharedTuning rich = shipped_with({{"camp.land.great_estate.seeds", 2000.0}});
  for (const GnomeRole role : {waterer, pump_operator, sower, harvester}) {
    SCOPED_TRACE(name_of(role));
    EXPECT_GT(energy(camp_of({{role}}), shipped_tuning()), energy(camp_of({}), shipped_tuning()));
    Camp crew = camp_of({{waterer}, {pump_operator}, {sower}, {harvester}}, 10);
    const std::int64_t at_best = energy(crew, rich);
    for (Gnome& gnome : crew.gnomes) gnome.level = gnome.has(role) ? 0 : 10;
    EXPECT_LT(energy(crew, rich), at_best / 2);
  }
}

TEST(CampRoles, TheSharesOfSeedsMiningAndRefiningAreExact) {
  const auto stocked = [](const std::vector<GnomeRole>& roles, int level, Resource resource) {
    Camp camp = camp_of({roles}, level);
    camp.built[Building::great_estate] = true;
    camp.paused[Chore::mine] = resource != Resource::energy;
    camp.stock[resource] = resource == Resource::seeds ? 0 : 1600;
    return camp;
  };
  const auto seeds = [&](const std::vector<GnomeRole>& roles, int level) {
    return after_resting(stocked(roles, level, Resource::seeds), 1h).made[Resource::seeds];
  };
  EXPECT_EQ(seeds({}, 0), 400);
  EXPECT_EQ(seeds({GnomeRole::seed_catcher}, 0), 440);
  EXPECT_EQ(seeds({GnomeRole::seed_catcher}, 10), 520);
  EXPECT_EQ(seeds({GnomeRole::seed_catcher, GnomeRole::refiner}, 0), 430);
  const auto for_sixty_ore = [&](const std::vector<GnomeRole>& roles, int level) {
    return after_resting(stocked(roles, level, Resource::energy), 5h).used[Resource::energy];
  };
  EXPECT_EQ(for_sixty_ore({}, 0), 480);
  EXPECT_EQ(for_sixty_ore({GnomeRole::miners_friend}, 0), 408);
  EXPECT_EQ(for_sixty_ore({GnomeRole::miners_friend}, 10), 264);
  const auto metal = [&](const std::vector<GnomeRole>& roles, int level) {
    return after_resting(stocked(roles, level, Resource::ore), 20h).made[Resource::metal];
  };
  EXPECT_EQ(metal({}, 0), 60);
  EXPECT_EQ(metal({GnomeRole::refiner}, 0), 63);
  EXPECT_EQ(metal({GnomeRole::refiner}, 10), 69);
}

TEST(CampRoles, OnlyTheHousedWorkEarnAndMarch) {
  const Tuning& tuning = *shipped_tuning();
  Camp camp = camp_of({{GnomeRole::pump_operator}, {GnomeRole::adventure_fighter}});
  camp.built = {};
  camp.built[Building::gnome_hut] = true;
  EXPECT_EQ(state_of(tuning, camp, camp.gnomes[1]), GnomeState::waiting_for_housing);
  EXPECT_THAT(aids_of(tuning, camp), testing::IsEmpty());
  const WorkReport away = work_while_away(tuning, camp, 1h);
  EXPECT_THAT(away.xp, testing::ElementsAre(120, 0));
  EXPECT_EQ(away.made, (Stock{{0, 20}}));

  Means means{.forge_level = 1};
  ASSERT_FALSE(perform(tuning, camp, means, MoveIn{1, 0}));
  EXPECT_THAT(aids_of(tuning, camp), testing::ElementsAre(Aid{.damage = 5}));
  EXPECT_THAT(work_while_away(tuning, camp, 1h).xp, testing::ElementsAre(0, 3000));
  EXPECT_THAT(rest(tuning, camp, 1h).xp, testing::ElementsAre(0, 0));
}

TEST(CampProspects, NameWhatLimitsEachResource) {
  using enum GnomeRole;
  const Tuning& tuning = *shipped_tuning();
  const auto limit = [&](const Camp& camp, Resource resource) {
    return prospects(tuning, camp)[resource].limit.text;
  };
  Camp camp;
  EXPECT_EQ(prospects(tuning, camp)[Resource::seeds].made, 40);
  EXPECT_EQ(limit(camp, Resource::energy), "sowing by hand");
  EXPECT_EQ(limit(camp, Resource::ore), "mining is paused");
  EXPECT_EQ(limit(camp, Resource::metal), "too little ore");
  camp.paused[Chore::mine] = false;
  EXPECT_EQ(limit(camp, Resource::ore), "too little energy");
  camp = camp_of({{waterer}, {pump_operator}, {sower}, {harvester}, {forager}});
  EXPECT_EQ(limit(camp, Resource::energy), "too few seeds");
  EXPECT_EQ(limit(camp, Resource::wood), "too few cleared stumps");
  camp.stock[Resource::water] = camp.stock[Resource::seeds] = 200;
  camp.gnomes[1].level = 10;
  EXPECT_EQ(limit(camp, Resource::energy), "the pace of sowing");
  EXPECT_EQ(limit(camp, Resource::water), "a full store");
}

TEST(CampProperties, OneLongRestEqualsManyShortOnes) {
  const Tuning& tuning = *shipped_tuning();
  int graduations = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Random random(seed, 0);
    Camp whole = random_camp(tuning, random);
    Camp pieces = whole;
    const auto pass = seed % 4 == 0 ? work_while_away : rest;
    Duration total{};
    Stock made;
    for (int piece = 0; piece < 40; ++piece) {
      const Duration time = from_seconds(random.share() * (piece % 2 == 0 ? 40 : 4000));
      const WorkReport report = pass(tuning, pieces, time);
      for (const Resource resource : every<Resource>()) made[resource] += report.made[resource];
      total += time;
    }
    const WorkReport report = pass(tuning, whole, total);
    ASSERT_EQ(whole, pieces) << "seed " << seed;
    ASSERT_EQ(report.made, made) << "seed " << seed;
    graduations += static_cast<int>(report.graduations.size());
  }
  EXPECT_GT(graduations, 0);
}

TEST(CampProperties, NothingGoesBelowZeroRefusalsAreFreeAndReportsAddUp) {
  const Tuning& tuning = *shipped_tuning();
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1);
    Camp camp;
    Means means{.forge_level = 1};
    for (int turn = 0; turn < 150; ++turn) {
      const std::pair before{camp, means};
      if (perform(tuning, camp, means, random_action(tuning, camp, random))) {
        ASSERT_EQ(std::pair(camp, means), before);
      }
      const Stock had = camp.stock;
      const WorkReport report = rest(tuning, camp, Minutes(random.die(20)));
      for (const Resource resource : every<Resource>()) {
        ASSERT_GE(std::min(had[resource], camp.stock[resource]), 0);
        ASSERT_EQ(camp.stock[resource],
                  had[resource] + report.made[resource] - report.used[resource]);
      }
      ASSERT_GE(std::min({means.gold, camp.sown, camp.ripe, camp.carries.can}), 0);
    }
  }
}

TEST(CampProperties, NoStateIsADeadEnd) {
  const Tuning& tuning = *shipped_tuning();
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Random random(seed, 2);
    Camp camp = seed == 1 ? Camp{} : random_camp(tuning, random);
    camp.stock = {};
    camp.weapon_levels.clear();
    Means means{.forge_level = 1};
    rest(tuning, camp, 1h);
    for (const Chore chore : every<Chore>()) perform(tuning, camp, means, PauseChore{chore, false});
    for (GnomeId gnome = 0; gnome < camp.gnomes.size(); ++gnome) {
      perform(tuning, camp, means, AssignRoles{gnome, {}});
    }
    rest(tuning, camp, 12h);
    EXPECT_FALSE(perform(tuning, camp, means, RaiseWeapon{weapon_named("sword")})) << seed;
  }
}

}  // namespace
}  // namespace plusone::test
