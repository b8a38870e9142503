// The shipped guard, dodge and break-out, and what they do to an enemy.
#include <gmock/gmock.h>

#include "sim/match/match.hpp"
#include "support/duels.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

constexpr FighterId kSparring{1};
constexpr Forced kNoLuck{.critical = false,
                         .damage = 6,
                         .location = Location::arms,
                         .defense_roll = kPercentDie,
                         .wound_roll = kPercentDie};

Move skill_called(std::string_view name) {
  return shipped_tuning()->skills.find(name).value();
}

// The hero, face to face with a foe who does only as it is told.
class Exchange : public testing::Test {
 protected:
  void face(std::string_view unit, std::optional<Move> charged = {}) {
    FighterSetup foe = fighter(unit, Side::enemy);
    foe.ai = Tier::none;
    foe.charged = charged;
    FighterSetup hero = fighter("hero", Side::player);
    hero.charged = kSmash;
    events.clear();
    match.emplace(shipped_with({{"stamina.turn", 600.0}}), plusone::Setup{.fighters = {hero, foe}});
  }
  void press_at(Duration time, FighterId by, Move move) {
    match->advance_to(kStart + time, events);
    match->give({by, Press{move, kNoLuck}}, events);
  }
  std::vector<Hit> hits_by(FighterId by) {
    match->advance_to(match->now() + 3s, events);
    std::vector<Hit> hits;
    for_each<Hit>(events, [&](Instant, const Hit& hit) {
      if (hit.by == by) hits.push_back(hit);
    });
    return hits;
  }
  std::vector<Verdict> verdicts() const {
    std::vector<Verdict> given;
    for_each<WindowSettled>(events, [&](Instant, const WindowSettled& settled) {
      if (settled.attempt.by == kPlayer && settled.attempt.press)
        given.push_back(settled.attempt.verdict);
    });
    return given;
  }
  // What becomes of a blow that the hero answers `lead` before it lands.
  Outcome outcome_of(Move blow, std::string_view answer, Duration lead) {
    face("warrior", blow == Move::attack ? std::nullopt : std::optional(blow));
    press_at(1s, kSparring, blow);
    press_at(foe().action.lands - kStart - lead, kPlayer, skill_called(answer));
    return hits_by(kSparring).at(0).outcome;
  }
  const Fighter& hero() const { return match->fight().player(); }
  const Fighter& foe() const { return match->fight()[kSparring]; }

  std::optional<Match> match;
  Events events;
};

TEST_F(Exchange, NeitherTheGuardNorTheDodgeAnswersEverything) {
  EXPECT_EQ(outcome_of(Move::attack, "guard", 50ms), Outcome::guarded);
  EXPECT_EQ(outcome_of(kWindmill, "guard", 50ms), Outcome::guarded);
  EXPECT_EQ(outcome_of(kSmash, "guard", 50ms), Outcome::landed);
  EXPECT_EQ(outcome_of(Move::attack, "dodge", 50ms), Outcome::dodge);
  EXPECT_EQ(outcome_of(kSmash, "dodge", 50ms), Outcome::dodge);
  EXPECT_EQ(outcome_of(kWindmill, "dodge", 50ms), Outcome::landed);
}

TEST_F(Exchange, AGuardAndADodgeTogetherAreOnlyTheFirstOfThem) {
  face("warrior", kSmash);
  press_at(1s, kSparring, kSmash);
  press_at(1380ms, kPlayer, skill_called("guard"));
  press_at(1400ms, kPlayer, skill_called("dodge"));
  EXPECT_EQ(hits_by(kSparring).at(0).outcome, Outcome::landed);
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::cooldown));
}

TEST_F(Exchange, ADodgeInTimeGetsItsVerdictEvenIfItStepsOutOfReach) {
  EXPECT_EQ(outcome_of(kSmash, "dodge", 220ms), Outcome::dodge);
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::extended));
}

TEST_F(Exchange, ABreakOutInTimeForALaterHitIsNotLateForAnEarlierOne) {
  face("goblin");
  for (int hit = 0; hit < 3; ++hit) press_at(1s, kSparring, Move::attack);
  // The knife lands at 1.12 s and 1.42 s.
  press_at(1670ms, kPlayer, skill_called("break_out"));
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::extended));
}

TEST_F(Exchange, AGuardCostsLittleInTimeAndMoreWhenEarly) {
  EXPECT_EQ(outcome_of(kWindmill, "guard", 200ms), Outcome::guarded);
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::extended));
  EXPECT_EQ(hero().stamina_spent, 1);
  EXPECT_EQ(outcome_of(kWindmill, "guard", 200ms + kTick), Outcome::landed);
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::early));
  EXPECT_EQ(hero().stamina_spent, 3);
}

TEST_F(Exchange, AGuardCutsTheHerosOwnSwingShortAndIsNoTryAtNPlusOne) {
  face("warrior");
  press_at(0s, kPlayer, Move::attack);
  press_at(100ms, kPlayer, skill_called("guard"));
  EXPECT_THAT(hits_by(kPlayer), testing::IsEmpty());

  face("dummy");
  for (int hit = 0; hit < 3; ++hit) press_at(0s, kPlayer, Move::attack);
  press_at(1900ms, kPlayer, skill_called("guard"));
  std::vector<Attempt> attempts;
  for_each<AttemptSettled>(events,
                           [&](Instant, const auto& done) { attempts.push_back(done.attempt); });
  ASSERT_EQ(attempts.size(), 1U);
  EXPECT_EQ(attempts[0].verdict, Verdict::no_press);
}

TEST_F(Exchange, AGuardInTimeForTheNextBlowIsNotTakenAsLateForTheLast) {
  face("warrior");
  match->advance_to(kStart + 1s, events);
  match->give({kSparring, Press{Move::attack, {.defense_roll = 1}}}, events);
  press_at(1s, kSparring, Move::attack);
  press_at(1560ms, kPlayer, skill_called("guard"));
  const std::vector<Hit> blows = hits_by(kSparring);
  EXPECT_EQ(blows.at(0).outcome, Outcome::dodge);
  EXPECT_EQ(blows.at(1).outcome, Outcome::guarded);
}

TEST_F(Exchange, ABreakOutEndsTheComboButOneThatIsMashedDoesNot) {
  const auto blows_suffered = [&](std::initializer_list<Duration> presses) {
    face("warrior");
    for (int hit = 0; hit < 3; ++hit) press_at(1s, kSparring, Move::attack);
    for (const Duration time : presses) press_at(time, kPlayer, skill_called("break_out"));
    return hits_by(kSparring).size();
  };
  // The blows land at 1.18 s and every 0.45 s after it.
  EXPECT_EQ(blows_suffered({1480ms}), 1U);
  EXPECT_EQ(hero().stamina_spent, 5);
  EXPECT_EQ(blows_suffered({1200ms, 1480ms, 1930ms}), 3U);
  EXPECT_THAT(verdicts(), testing::ElementsAre(Verdict::early, Verdict::cooldown));
}

TEST_F(Exchange, AnAnsweredTitanHasAWindowAndTakesDoubleFromOneExtension) {
  const auto chain_after = [&](bool guards) {
    face("lava_titan");
    press_at(0s, kSparring, skill_called("backhand"));
    if (guards) press_at(foe().action.lands - kStart - 50ms, kPlayer, skill_called("guard"));
    for (int hit = 0; hit < 3; ++hit) press_at(1900ms, kPlayer, Move::attack);
    press_at(1900ms + 1080ms + 750ms, kPlayer, kSmash);
    return hits_by(kPlayer);
  };
  const std::vector<Hit> answered = chain_after(true);
  ASSERT_EQ(answered.size(), 4U);
  EXPECT_EQ(answered[2].stun, 1s);
  EXPECT_EQ(answered[3].technique, Technique::extension);
  EXPECT_EQ(answered[3].raw, 6 * 3 * 2);
  EXPECT_FALSE(match->fight().is_exposed(foe()));
  const std::vector<Hit> unanswered = chain_after(false);
  EXPECT_EQ(unanswered.at(2).stun, 0s);
  EXPECT_EQ(unanswered.at(3).technique, Technique::ordinary);
}

TEST_F(Exchange, NoHitInterruptsAnUnstoppableMove) {
  face("giant_slime");
  press_at(0s, kSparring, skill_called("ooze_wave"));
  press_at(100ms, kPlayer, Move::attack);
  EXPECT_EQ(hits_by(kPlayer).at(0).stun, 0s);
  EXPECT_EQ(hits_by(kSparring).size(), 1U);
}

}  // namespace
}  // namespace plusone::test
