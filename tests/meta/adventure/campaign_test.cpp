#include <gmock/gmock.h>

#include "meta/adventure/gear_choice.hpp"
#include "meta/adventure/spoils.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone {
namespace {

using test::shipped_tuning;
using test::shipped_with;
using test::weapon_named;

RouteId route_named(std::string_view name) {
  return shipped_tuning()->routes.find(name).value();
}

Loadout carrying(std::string_view weapon, std::string_view effect = "",
                 Rating rating = Rating::low) {
  return {.weapons = {weapon_named(weapon), weapon_named(weapon)},
          .armor = {rating, shipped_tuning()->effects.find(effect)}};
}

// A fight against two slimes, one of which has fallen, with three extended Smashes.
Fight decided_fight(std::optional<Side> winner, std::string_view effect = "") {
  Loadout loadout = carrying("sword", effect);
  loadout.weapons[1] = weapon_named("bow");
  const FighterSetup slime{.unit = test::unit_named("slime")};
  Fight fight(shipped_tuning(), std::array{equipped_hero(*shipped_tuning(), loadout), slime, slime},
              1);
  fight.fighters[1].died = kStart;
  Practice& practice = fight[kPlayer].practice;
  practice.by_skill[kSmash] = 3;
  practice.with_weapon = 2;
  practice.with_second_weapon = 1;
  fight.winner = winner;
  return fight;
}

TEST(Progress, EachLevelAndRankCostsMoreThanTheLast) {
  const SharedTuning tuning =
      shipped_with({{"adventure.level_xp", 100.0}, {"adventure.rank_extensions", 5.0}});
  const std::map<std::int64_t, int> levels{{0, 1},   {99, 1},  {100, 2},
                                           {299, 2}, {300, 3}, {kLargestTotal, kHighestLevel}};
  for (const auto& [xp, level] : levels) EXPECT_EQ(level_of(*tuning, {.xp = xp}).grade, level);
  EXPECT_EQ(level_of(*tuning, {.xp = 130}).earned, 30);
  EXPECT_EQ(level_of(*tuning, {.xp = 130}).needed, 200);

  const Loadout loadout = loadout_of(*tuning, {.skill_extensions = {{"smash", 15}, {"lunge", 4}},
                                               .weapon_extensions = {{"spear", 1'000'000}}});
  EXPECT_EQ(loadout.ranks[kSmash], 7);
  EXPECT_EQ(loadout.ranks[kLunge], kLowestRank);
  EXPECT_THAT(loadout.mastery, testing::ElementsAre(kLowestRank, kHighestRank));
}

TEST(Progress, UnknownGearGivesWayToPlainGear) {
  const Loadout loadout = loadout_of(
      *shipped_tuning(), {.worn = {Rating::high, "haunted"}, .weapons = {"whip", "bow"}});
  EXPECT_EQ(loadout.armor, ArmorPiece{Rating::high});
  EXPECT_THAT(loadout.weapons, testing::ElementsAre(weapon_named("sword"), weapon_named("bow")));
}

TEST(Spoils, AWinPaysGoldXpAndArmorAndOpensTheNextRouteOnly) {
  const Tuning& tuning = *shipped_tuning();
  Progress progress;
  EXPECT_FALSE(is_open(tuning, progress, route_named("pine_vale")));
  RunLedger ledger({route_named("meadow_path"), Length::medium_route}, 5);
  collect(progress, ledger.settle(decided_fight(Side::player, "gold_magnet")).value());
  EXPECT_EQ(progress.gold, 94 + tuning.routes.entries.front().bounty);
  EXPECT_EQ(progress.xp, tuning.units[test::unit_named("slime")].xp);
  EXPECT_EQ(progress.inventory.back(), drop_for(tuning, route_named("meadow_path"), 5));
  EXPECT_EQ(progress.weapon_extensions, (Counts{{"bow", 1}, {"sword", 2}}));
  EXPECT_EQ(furthest_open_route(tuning, progress), route_named("pine_vale"));
}

TEST(Spoils, ADefeatCostsOnlyTheSpoils) {
  Progress progress{.gold = 40, .xp = 70, .wins = {{"meadow_path", 1}}};
  Progress expected = progress;
  expected.runs = 1;
  expected.skill_extensions = {{"smash", 3}};
  expected.weapon_extensions = {{"bow", 1}, {"sword", 2}};
  collect(progress, RunLedger({}, 1).settle(decided_fight(Side::enemy)).value());
  EXPECT_EQ(progress, expected);
}

TEST(Spoils, ARunThatEndsSeveralTimesPaysEachPartOnce) {
  RunLedger ledger({}, 1);
  EXPECT_FALSE(ledger.settle(decided_fight(std::nullopt)));
  Progress progress;
  for (const Side winner : {Side::enemy, Side::enemy, Side::player, Side::player, Side::enemy}) {
    if (const auto payout = ledger.settle(decided_fight(winner))) collect(progress, *payout);
  }
  EXPECT_EQ(progress.gold, 25 + shipped_tuning()->routes.entries.front().bounty);
  EXPECT_EQ(progress.runs, 1);
  EXPECT_EQ(count_of(progress.skill_extensions, "smash"), 3);
}

TEST(Spoils, DropsFollowTheRoutesSharesAndTheEffectsWeights) {
  const Tuning& tuning = *shipped_tuning();
  constexpr int kSeeds = 20'000;
  for (const RouteId route : tuning.routes.ids()) {
    EnumArray<Rating, double> ratings;
    std::map<std::string, double> effects;
    for (std::uint64_t seed = 1; seed <= kSeeds; ++seed) {
      const OwnedArmor drop = drop_for(tuning, route, seed);
      ratings[drop.rating] += 100.0 / kSeeds;
      effects[drop.effect] += 100.0 / kSeeds;
    }
    for (const Rating rating : every<Rating>()) {
      const int percent = tuning.routes[route].drops[rating];
      EXPECT_NEAR(ratings[rating], percent, percent == 0 ? 0 : 1.2);
    }
    for (const EffectSpec& effect : tuning.effects.entries) {
      EXPECT_NEAR(effects[effect.name], effect.drop_weight, 1) << effect.name;
    }
  }
}

TEST(GearChoice, TakesTheAnswerToTheQuirkAndTheBestArmor) {
  const Progress owner{.inventory = {{Rating::low, "regeneration"},
                                     {Rating::high, "evasion"},
                                     {Rating::high, "regeneration"}}};
  const auto gear = [&](std::string_view route) {
    return equipped_for(*shipped_tuning(), route_named(route), owner);
  };
  EXPECT_THAT(gear("mountain_pass").weapons, testing::ElementsAre("sword", "bow"));
  EXPECT_THAT(gear("frozen_tundra").weapons, testing::ElementsAre("sword", "wand"));
  EXPECT_EQ(gear("frozen_tundra").worn, owner.inventory[1]);
  EXPECT_EQ(gear("volcano_core").worn, owner.inventory[2]);
}

}  // namespace
}  // namespace plusone
