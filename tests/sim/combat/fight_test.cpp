// What scenarios cannot say: walking, edits in mid-fight, and shares over many rolls.
#include <gmock/gmock.h>

#include <map>

#include "sim/combat/referee.hpp"
#include "support/duels.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

constexpr FighterId kFoe{1};

struct Sparring {
  Fight fight;
  Events events;

  explicit Sparring(const FighterSetup& foe = fighter("dummy", Side::enemy),
                    const FighterSetup& player = fighter("hero", Side::player),
                    std::uint64_t seed = 1)
      : fight(shipped_tuning(), std::array{player, foe}, seed) {}

  void order(const Command& command, FighterId by = kPlayer) { give(fight, {by, command}, events); }
  void wait(Duration time) { advance_to(fight, fight.now + time, events); }
  Vec2 place(FighterId id) const { return fight.position(fight[id]); }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for_each<Kind>(events, [&](Instant, const Kind& what) { found.push_back(what); });
    return found;
  }
};

FighterSetup dummy_at(Vec2 position) {
  FighterSetup dummy = fighter("dummy", Side::enemy);
  dummy.position = position;
  return dummy;
}

TEST(Walking, ABodyStopsTheWalkerAndIsNotDisplaced) {
  Sparring ring;
  ring.order(Walk{{1, 0}});
  ring.wait(3s);
  EXPECT_NEAR(ring.place(kPlayer).x, 0.3, 0.002);
  EXPECT_EQ(ring.place(kFoe), (Vec2{1, 0}));
  EXPECT_LE(ring.all<Moved>().size(), 3U);
}

TEST(Walking, AWalkerSlidesRoundABodyAndAlongAWall) {
  Sparring ring(dummy_at({1, 0.1}));
  ring.order(Walk{{1, 0}});
  for (int step = 0; step < 200; ++step) {
    ring.wait(10ms);
    ASSERT_GT(length(ring.place(kPlayer) - ring.place(kFoe)), 0.698);
  }
  EXPECT_GT(ring.place(kPlayer).x, 2);
  ring.order(Walk{{5, 5}});
  ring.wait(10s);
  EXPECT_EQ(ring.place(kPlayer), (Vec2{8, 3.5}));
}

TEST(Walking, OverlappingBodiesPart) {
  Sparring ring(dummy_at({0, 0}));
  ring.wait(1s);
  EXPECT_NEAR(length(ring.place(kPlayer) - ring.place(kFoe)), 0.7, 0.002);
}

TEST(Walking, WoundsAndStancesSlowIt) {
  const auto metres_a_second = [](std::optional<Move> stance, Wound legs) {
    FighterSetup hero = fighter("hero", Side::player);
    hero.charged = stance;
    Sparring ring(dummy_at({5, 0}), hero);
    ring.fight[kPlayer].wounds[Location::legs] = legs;
    if (stance) ring.order(Press{*stance});
    ring.wait(200ms);
    ring.order(Walk{{-1, 0}});
    ring.wait(1s);
    return -ring.place(kPlayer).x;
  };
  EXPECT_NEAR(metres_a_second({}, Wound::moderate), 3.2 * 0.65, 1e-9);
  EXPECT_NEAR(metres_a_second(kDefense, Wound::none), 3.2 * 0.35, 1e-9);
  EXPECT_EQ(metres_a_second(kCounter, Wound::none), 0);
}

TEST(Reach, ATargetThatStepsBackIsMissed) {
  Sparring ring(dummy_at({1.5, 0}));
  ring.order(Press{Move::attack});
  ring.order(Walk{{1, 0}}, kFoe);
  ring.wait(1s);
  EXPECT_EQ(ring.all<Missed>().size(), 1U);
}

TEST(Reach, OnlyAWalkerStepsInAndOnlyAMetre) {
  const auto hits = [](double distance, Vec2 heading) {
    Sparring ring(dummy_at({distance, 0}));
    ring.order(Walk{heading});
    ring.order(Press{Move::attack});
    ring.wait(1s);
    return ring.all<Hit>().size();
  };
  EXPECT_EQ(hits(2.5, {1, 0}), 1U);
  EXPECT_EQ(hits(2.5, {0, 0}), 0U);
  EXPECT_EQ(hits(2.7, {1, 0}), 0U);
}

TEST(Projectiles, AShotLeadsItsTargetButAChangeOfCourseEvadesIt) {
  const auto hits_if_it_turns_to = [](Vec2 heading) {
    Sparring ring(dummy_at({8, -1}), fighter("hero", Side::player, "bow"));
    ring.order(Walk{{0, 1}}, kFoe);
    ring.order(Press{Move::attack});
    ring.wait(300ms);
    ring.order(Walk{heading}, kFoe);
    ring.wait(1s);
    return ring.all<Hit>().size();
  };
  EXPECT_EQ(hits_if_it_turns_to({0, 1}), 1U);
  EXPECT_EQ(hits_if_it_turns_to({0, -1}), 0U);
}

TEST(Knockdown, ThrowsTheTargetBackAndShieldsItWhileItLies) {
  FighterSetup giant = fighter("hero", Side::player, "spear");
  giant.strength = 400;
  Sparring ring(dummy_at({0.8, 0}), giant);
  ring.order(Press{Move::attack});
  ring.wait(1s);
  EXPECT_NEAR(ring.place(kFoe).x, 2.3, 1e-6);
  ring.order(Press{Move::attack});
  ring.wait(1199ms);
  EXPECT_EQ(ring.all<Hit>().size(), 1U);
  EXPECT_TRUE(ring.fight[kFoe].down);
  ring.wait(1ms);
  EXPECT_TRUE(ring.fight[kFoe].standing());
}

TEST(LiveEdits, AnOpenAttemptIsJudgedByTheNewValues) {
  FighterSetup hero = fighter("hero", Side::player);
  hero.charged = kSmash;
  hero.critical = 0;
  Sparring ring(fighter("dummy", Side::enemy), hero);
  for (int i = 0; i < 3; ++i) ring.order(Press{Move::attack});
  ring.wait(1080ms + 500ms);
  retune(ring.fight, shipped_with({{"n_plus_one.start", 0.5}, {"units.hero.hp", 40.0}}),
         ring.events);
  ring.order(Press{kSmash});
  EXPECT_EQ(ring.all<AttemptSettled>().at(0).attempt.verdict, Verdict::extended);
  EXPECT_EQ(ring.fight.player().hp, 40);
}

TEST(Swapping, WaitsForTheSwingAndEndsTheCombo) {
  FighterSetup hero = fighter("hero", Side::player);
  hero.second_weapon = weapon_named("bow");
  Sparring ring(fighter("dummy", Side::enemy), hero);
  ring.order(Press{Move::attack});
  ring.order(Swap{});
  ring.wait(449ms);
  EXPECT_EQ(ring.fight.weapon(ring.fight.player()).name, "sword");
  ring.wait(1ms);
  EXPECT_EQ(ring.fight.weapon(ring.fight.player()).name, "bow");
  EXPECT_EQ(ring.fight.player().combo.hits, 0);
}

constexpr int kRolls = 10000;

// One blow on a fresh target in each of many fights.
template <class Visit>
void strike_often(const FighterSetup& foe, const Forced& forced, Visit visit) {
  for (int seed = 0; seed < kRolls; ++seed) {
    Sparring ring(foe, fighter("hero", Side::player), static_cast<std::uint64_t>(seed));
    ring.order(Press{Move::attack, forced});
    ring.wait(200ms);
    visit(ring.all<Hit>().at(0), ring.fight);
  }
}

TEST(Shares, WoundsOnBareSkinFollowTheTable) {
  const std::map<int, std::array<double, 4>> expected{{4, {0.4, 0.6, 0, 0}},
                                                      {5, {0.2, 0.5, 0.3, 0}},
                                                      {8, {0.2, 0.5, 0.3, 0}},
                                                      {9, {0, 0.4, 0.3, 0.3}}};
  for (const auto& [damage, shares] : expected) {
    EnumArray<Wound, double> seen;
    strike_often(fighter("goblin", Side::enemy), {false, damage, Location::arms, 100},
                 [&](const Hit& hit, const Fight&) { seen[hit.wound] += 1.0 / kRolls; });
    EXPECT_THAT(seen.items, testing::Pointwise(testing::DoubleNear(0.015), shares)) << damage;
  }
}

TEST(Shares, LocationsCriticalsDiceAndBlocksComeUpAsOftenAsTheyShould) {
  EnumArray<Location, double> places;
  Ratio critical;
  double dice = 0;
  strike_often(fighter("dummy", Side::enemy), {}, [&](const Hit& hit, const Fight&) {
    places[hit.location] += 1.0 / kRolls;
    critical.count(hit.critical);
    dice += hit.dice;
  });
  EXPECT_THAT(places.items,
              testing::Pointwise(testing::DoubleNear(0.015), {0.15, 0.35, 0.25, 0.25}));
  EXPECT_NEAR(critical.share(), 0.1, 0.01);
  EXPECT_NEAR(dice / kRolls, 6.5, 0.07);
  Ratio blocked;
  strike_often(fighter("knight", Side::enemy), {},
               [&](const Hit& hit, const Fight&) { blocked.count(hit.outcome == Outcome::block); });
  EXPECT_NEAR(blocked.share(), 0.7, 0.015);
}

FighterSetup wearing(std::string_view effect) {
  FighterSetup knight = fighter("knight", Side::enemy);
  knight.armor_effect = shipped_tuning()->effects.find(effect).value();
  return knight;
}

TEST(Shares, EvasionMakesATenthOfHitsMiss) {
  Ratio missed;
  strike_often(wearing("evasion"), {.defense_roll = 100},
               [&](const Hit& hit, const Fight&) { missed.count(hit.outcome == Outcome::dodge); });
  EXPECT_NEAR(missed.share(), 0.1, 0.01);
}

TEST(Shares, ReflectionReturnsAPartOfTheRawDamage) {
  Ratio reflected;
  strike_often(wearing("reflection"), {false, 20, Location::torso, 100},
               [&](const Hit&, const Fight& fight) {
                 ASSERT_THAT(fight.player().hp, testing::AnyOf(100, 94));
                 reflected.count(fight.player().hp == 94);
               });
  EXPECT_NEAR(reflected.share(), 0.15, 0.012);
}

}  // namespace
}  // namespace plusone::test
