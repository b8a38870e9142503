#include <gmock/gmock.h>

#include "meta/adventure/spoils.hpp"
#include "sim/match/match.hpp"
#include "support/campaigner.hpp"
#include "support/camps.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

plusone::Setup outing_from(const Camp& camp) {
  const Tuning& tuning = *shipped_tuning();
  return adventure_setup(tuning, loadout_of(tuning, {.camp = camp}), Journey{});
}

// The same party, before a dummy.
plusone::Setup drill_from(const Camp& camp) {
  plusone::Setup setup = outing_from(camp);
  setup.journey.reset();
  setup.fighters.push_back(default_enemy(*shipped_tuning()));
  return setup;
}

template <class T>
std::vector<T> all_of_kind(const plusone::Setup& setup, Duration time) {
  Match match(shipped_tuning(), setup);
  Events events;
  match.play_until(kStart + time, events);
  std::vector<T> found;
  for (const Event& event : events) {
    if (const T* what = event.as<T>()) found.push_back(*what);
  }
  return found;
}

TEST(Companions, AFightersBlowsDoItsLevelsDamage) {
  const auto first_blows = [](const std::vector<GnomeRole>& roles, int level) {
    std::vector<int> blows;
    for (const Hit& hit : all_of_kind<Hit>(drill_from(camp_of({roles}, level)), 20s)) {
      if (blows.size() < 4) blows.push_back(hit.damage);
    }
    return blows;
  };
  using enum GnomeRole;
  EXPECT_THAT(first_blows({adventure_fighter}, 0), testing::ElementsAre(5, 5, 5, 5));
  EXPECT_THAT(first_blows({adventure_fighter}, 10), testing::ElementsAre(25, 25, 25, 25));
  EXPECT_THAT(first_blows({adventure_fighter, sower}, 0), testing::ElementsAre(3, 4, 4, 4));
  EXPECT_THAT(first_blows({adventure_support}, 10), testing::IsEmpty());
}

TEST(Companions, ASupportHealsEveryHalfMinuteAndPartsOfAPointAddUp) {
  for (const auto& [level, five_heals] : {std::pair{0, 5}, {1, 6}, {10, 15}}) {
    plusone::Setup setup = drill_from(camp_of({{GnomeRole::adventure_support}}, level));
    setup.fighters[0].hp = 10;
    Match match(shipped_tuning(), setup);
    Events events;
    match.play_until(kStart + 30s - kTick, events);
    EXPECT_EQ(match.fight().player().hp, 10);
    match.play_until(kStart + 150s, events);
    EXPECT_EQ(match.fight().player().hp, 10 + five_heals);
  }
}

TEST(Companions, TheHerosDeathEndsTheAdventureAndNobodyStrikesAGnome) {
  plusone::Setup setup =
      outing_from(camp_of({{GnomeRole::adventure_support}, {GnomeRole::adventure_fighter}}));
  setup.fighters[0].hp = 1;
  EXPECT_THAT(all_of_kind<FightEnded>(setup, 10min), testing::ElementsAre(FightEnded{Side::enemy}));
  for (const Hit& hit : all_of_kind<Hit>(setup, 10min)) {
    EXPECT_TRUE(hit.target == kPlayer || hit.target > FighterId{2});
  }
}

TEST(Companions, LeaveTheHerosAttemptsExactlyAsTheyWere) {
  const auto attempts = [](const Camp& camp) {
    plusone::Setup setup = drill_from(camp);
    std::swap(setup.fighters[1], setup.fighters.back());
    setup.bot = default_bot(*shipped_tuning());
    return all_of_kind<AttemptSettled>(setup, 40s);
  };
  const auto alone = attempts({});
  EXPECT_GT(alone.size(), 2);
  EXPECT_EQ(attempts(camp_of({{GnomeRole::adventure_fighter}, {GnomeRole::adventure_fighter}})),
            alone);
}

TEST(Companions, NeverKillTheTargetOfTheHerosCombo) {
  plusone::Setup setup =
      outing_from(camp_of({{GnomeRole::adventure_fighter}, {GnomeRole::adventure_fighter}}, 3));
  setup.bot = default_bot(*shipped_tuning());
  setup.fighters[0].level = 10;
  setup.journey = Journey{shipped_tuning()->routes.find("dark_forest").value()};
  Match match(shipped_tuning(), setup);
  Events events;
  match.play_until(kStart + 20min, events);
  std::optional<FighterId> in_combo;
  Hit last;
  int kills = 0;
  for (const Event& event : events) {
    if (const auto* hit = event.as<Hit>()) last = *hit;
    if (event.as<Hit>() && last.by == kPlayer && last.combo > 0) in_combo = last.target;
    if (const auto* ended = event.as<ComboEnded>(); ended && ended->by == kPlayer) in_combo.reset();
    const auto* changed = event.as<ConditionChanged>();
    if (!changed || changed->condition != Condition::died || changed->who != last.target) continue;
    if (!match.fight()[last.by].is_companion()) continue;
    ++kills;
    EXPECT_NE(in_combo, changed->who);
  }
  EXPECT_GT(kills, 0);
}

TEST(WeaponLevels, AddDamageOnlyForTheWeaponInHand) {
  const Tuning& tuning = *shipped_tuning();
  Match match(shipped_tuning(), drill_from({.weapon_levels = {{"sword", 3}, {"spear", 1}}}));
  const auto added = [&] {
    const Fight& fight = match.fight();
    return fight.damage_dice(fight.player()).bonus - fight.weapon(fight.player()).dice.bonus;
  };
  EXPECT_EQ(added(), 3 * tuning.camp.forge.damage);
  Events events;
  match.give({kPlayer, Swap{}}, events);
  EXPECT_EQ(added(), tuning.camp.forge.damage);
}

TEST(Campaign, AnAdventurePassesCampTimeAndOnlyTheFirstWinRescuesAGnome) {
  plusone::Setup setup = outing_from({});
  setup.fighters[0].damage_bonus = 1000;
  setup.bot = default_bot(*shipped_tuning());
  Match match(shipped_tuning(), setup);
  Events events;
  match.play_until(kStart + 1h, events);
  const Payout payout = RunLedger(Journey{}, 1).settle(match.fight()).value();
  Progress progress;
  collect(progress, payout);
  EXPECT_EQ(progress.camp.age + progress.camp.carries.time, match.now() - kStart);
  collect(progress, payout);
  ASSERT_EQ(progress.camp.gnomes.size(), 1);
  EXPECT_EQ(progress.camp.gnomes[0].rescued_from, "giant_slime");
}

TEST(Campaign, TheBotPlaysFromANewSaveToTheLastBoss) {
  const Tuning& tuning = *shipped_tuning();
  const Career career = play_campaign(shipped_tuning(), 1);
  const Camp& camp = career.progress.camp;
  ASSERT_TRUE(career.finished);
  ASSERT_EQ(camp.gnomes.size(), 7);
  EXPECT_GT(camp.gnomes[0].level, 0);
  EXPECT_GT(weapon_level(tuning, camp, weapon_named("sword")), 0);
}

}  // namespace
}  // namespace plusone::test
