#include <gmock/gmock.h>

#include <set>

#include "sim/ai/sight.hpp"
#include "sim/match/dojo.hpp"
#include "support/duels.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

FighterSetup punching_bag() {
  FighterSetup bag = fighter("dummy", Side::player);
  bag.will = 60;
  return bag;
}

FighterSetup foe_of(Tier tier, std::string_view unit = "warrior") {
  FighterSetup foe = fighter(unit, Side::enemy);
  foe.ai = tier;
  return foe;
}

Events watch(const plusone::Setup& setup, Duration length) {
  Match match(shipped_tuning(), setup);
  Events events;
  match.play_until(kStart + length, events);
  return events;
}

std::vector<Attempt> attempts_in(const Events& events, FighterId by = FighterId{1}) {
  std::vector<Attempt> attempts;
  for_each<AttemptSettled>(events, [&](Instant, const AttemptSettled& settled) {
    if (settled.attempt.by == by) attempts.push_back(settled.attempt);
  });
  return attempts;
}

Ratio extensions_in(const std::vector<Attempt>& attempts) {
  Ratio extended;
  for (const Attempt& attempt : attempts) {
    if (attempt.window) extended.count(attempt.verdict == Verdict::extended);
  }
  return extended;
}

TEST(Tiers, GoForTheirShareOfWindows) {
  for (const auto& [tier, share] : {std::pair{Tier::novice, 0.0},
                                    {Tier::intermediate, 0.2},
                                    {Tier::expert, 0.6},
                                    {Tier::boss, 0.8}}) {
    const Ratio extended =
        extensions_in(attempts_in(watch({.fighters = {punching_bag(), foe_of(tier)}}, 5h)));
    EXPECT_GT(extended.whole, 1000);
    EXPECT_NEAR(extended.share(), share, share == 0 ? 0 : 0.035) << name_of(tier);
  }
}

TEST(Tiers, PressNoSkillInAWindowThatTheyAreNotGoingFor) {
  const auto attempts =
      attempts_in(watch({.fighters = {punching_bag(), foe_of(Tier::novice, "orc_brute")}}, 10min));
  EXPECT_GT(attempts.size(), 20U);
  EXPECT_THAT(attempts, testing::Each(testing::Field(&Attempt::press, std::nullopt)));
}

TEST(Tiers, LeaveAWindowUnderAFifthOfASecondAlone) {
  const auto extensions_at = [](double focus) {
    FighterSetup bag = punching_bag();
    bag.focus = focus;
    FighterSetup boss = foe_of(Tier::boss);
    boss.critical = 0;
    return extensions_in(attempts_in(watch({.fighters = {bag, boss}}, 3min)));
  };
  EXPECT_GT(extensions_at(6).part, 0);
  EXPECT_GT(extensions_at(7).whole, 0);
  EXPECT_EQ(extensions_at(7).part, 0);
}

std::optional<Move> first_finisher(const std::vector<FighterSetup>& fighters) {
  for (const Attempt& attempt : attempts_in(watch({.fighters = fighters}, 2min))) {
    if (attempt.verdict == Verdict::extended) return attempt.skill;
  }
  return std::nullopt;
}

TEST(Finishers, AreChosenByTheFirstLineThatApplies) {
  FighterSetup charging = punching_bag();
  charging.charged = kDefense;
  charging.will = 100;
  FighterSetup second = punching_bag();
  second.position = Vec2{0, 0.7};
  FighterSetup hurt = foe_of(Tier::boss, "orc_warrior");
  hurt.hp = 36;
  hurt.pattern = shipped_tuning()->patterns.find("creature");
  FighterSetup fit = hurt;
  fit.hp = 37;
  EXPECT_EQ(first_finisher({charging, hurt, second}), kSmash);
  EXPECT_EQ(first_finisher({punching_bag(), hurt, second}), kWindmill);
  EXPECT_EQ(first_finisher({punching_bag(), hurt}), kDefense);
  EXPECT_EQ(first_finisher({punching_bag(), fit}), kSmash);
}

TEST(Sight, AChargeIsUnknownUntilTheReactionTimeHasPassed) {
  Match match(shipped_tuning(), {.fighters = {fighter("hero", Side::player), foe_of(Tier::none)}});
  Events events;
  match.give({kPlayer, Press{kSmash}}, events);
  const auto seen_at = [&](Duration time) {
    match.advance_to(kStart + time, events);
    return sight(match.fight(), match.fight().fighters[1], match.fight().player(), 300ms).charge;
  };
  EXPECT_FALSE(seen_at(299ms));
  EXPECT_EQ(seen_at(300ms).value().move, kSmash);
}

TEST(Enemies, AnswerAChargedSmashWithCounter) {
  FighterSetup threat = punching_bag();
  threat.charged = kSmash;
  Ratio answered;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    bool counters = false;
    for_each<Charged>(
        watch({.seed = seed, .fighters = {threat, foe_of(Tier::expert, "veteran")}}, 1s),
        [&](Instant, const Charged& charged) { counters |= charged.skill == kCounter; });
    answered.count(counters);
  }
  EXPECT_NEAR(answered.share(), shipped_tuning()->tiers[Tier::expert].answers, 0.08);
}

// The share of the time in which more than one goblin has a combo on the player.
double ganging_up(int stamina) {
  FighterSetup bag = punching_bag();
  bag.stamina = stamina;
  std::vector<FighterSetup> fighters(6, fighter("goblin", Side::enemy));
  fighters.front() = bag;
  Match match(shipped_with({{"stamina.turn", 600.0}, {"weapons.knife.stamina", 0.0}}),
              {.fighters = fighters});
  Ratio together;
  Events events;
  while (match.now() < kStart + 2min) {
    match.advance_to(match.now() + 50ms, events);
    together.count(std::ranges::count_if(match.fight().fighters, [](const Fighter& each) {
                     return each.combo.hits > 0;
                   }) > 1);
  }
  std::set<FighterId> strikers;
  for_each<Hit>(events, [&](Instant, const Hit& hit) { strikers.insert(hit.by); });
  EXPECT_GE(strikers.size(), 4U);
  return together.share();
}

TEST(Groups, TakeTurnsButGangUpOnTheExhausted) {
  EXPECT_LT(ganging_up(20), 0.01);
  EXPECT_GT(ganging_up(0), 0.05);
}

TEST(Groups, ATiredFighterBacksOffAndLetsAFreshOneIn) {
  FighterSetup tired = foe_of(Tier::novice);
  tired.stamina = 0;
  FighterSetup fresh = foe_of(Tier::novice);
  fresh.position = Vec2{4, 0};
  Match match(shipped_tuning(), {.fighters = {punching_bag(), tired, fresh}});
  Events events;
  match.advance_to(kStart + 4s, events);
  const Fight& fight = match.fight();
  EXPECT_GT(fight.distance(fight.player(), fight.fighters[1]), 3);
  EXPECT_EQ(fight.fighters[1].stamina_spent, 0);
  EXPECT_GT(fight.fighters[2].stamina_spent, 0);
}

TEST(Groups, ArchersShootFromRangeAndHealersHeal) {
  FighterSetup archer = fighter("archer", Side::enemy);
  archer.hp = 10;
  const Events events =
      watch({.fighters = {punching_bag(), archer, fighter("healer", Side::enemy)}}, 20s);
  double farthest = 0;
  for_each<Shot>(
      events, [&](Instant, const Shot& shot) { farthest = std::max(farthest, length(shot.from)); });
  int healed = 0;
  for_each<VitalsChanged>(events,
                          [&](Instant, const VitalsChanged& changed) { healed += changed.hp; });
  EXPECT_GT(farthest, 4);
  EXPECT_GE(healed, 36);
}

TEST(Bot, PressesWithItsBiasAndSpread) {
  plusone::Setup setup = dojo_setup(*shipped_tuning(), {.weapon = weapon_named("mace")}, 1);
  setup.bot = BotProfile{.bias = 30ms, .spread = 60ms, .reaction = 250ms};
  double sum = 0;
  double squares = 0;
  double count = 0;
  for (const Attempt& attempt : attempts_in(watch(setup, 2h), kPlayer)) {
    if (!attempt.press) continue;
    const double error = to_milliseconds(*attempt.press - attempt.centre);
    sum += error;
    squares += error * error;
    ++count;
  }
  ASSERT_GT(count, 500);
  EXPECT_NEAR(sum / count, 30, 6);
  EXPECT_NEAR(std::sqrt(squares / count - sum * sum / count / count), 60, 5);
}

TEST(Dojo, AGuardingDummyStaysPutAndDefends) {
  const plusone::Setup setup = dojo_setup(*shipped_tuning(), {.conduct = DummyConduct::guards}, 1);
  Match match(shipped_tuning(), setup);
  Events events;
  Ratio guarded;
  while (match.now() < kStart + 1min) {
    match.advance_to(match.now() + 100ms, events);
    guarded.count(match.fight()[kDojoDummy].stance.has_value());
  }
  EXPECT_GT(guarded.share(), 0.8);
  EXPECT_EQ(match.fight().position(match.fight()[kDojoDummy]), (Vec2{1, 0}));
}

}  // namespace
}  // namespace plusone::test
