// Bosses' moves and phases, enemies' wind-ups, and their reading of a foe.
#include <gmock/gmock.h>

#include <set>

#include "sim/match/match.hpp"
#include "support/duels.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

constexpr FighterId kOpponent{1};

// An undying hero against one unit, for that long.
Events spar_with(const SharedTuning& tuning, FighterSetup foe, std::optional<BotProfile> bot,
                 Duration length) {
  FighterSetup hero = default_player(*tuning);
  hero.assists.revives = true;
  plusone::Setup setup = duel(*tuning, {hero, std::move(foe)});
  setup.bot = bot;
  Match match(tuning, setup);
  Events events;
  match.play_until(kStart + length, events);
  return events;
}

BotProfile flawless(BotStyle style, Duration reaction = 250ms) {
  return {.reaction = reaction, .style = style};
}

int count_condition(const Events& events, Condition condition) {
  int count = 0;
  for_each<ConditionChanged>(events, [&](Instant, const ConditionChanged& changed) {
    count += changed.who == kOpponent && changed.condition == condition ? 1 : 0;
  });
  return count;
}

TEST(Bosses, EachHasThreeMovesOfItsOwnAndASecondPhaseWithANewOne) {
  const Tuning& tuning = *shipped_tuning();
  std::set<Move> of_earlier_bosses;
  for (const RouteSpec& route : tuning.routes.entries) {
    const std::vector<PatternId> phases = phases_of(tuning, tuning.units[route.boss].pattern);
    ASSERT_EQ(phases.size(), 2U) << route.name;
    std::set<Move> own;
    std::set<BlowClass> classes;
    for (const PatternId phase : phases) {
      const std::size_t before = own.size();
      for (const Move move : tuning.patterns[phase].moves) {
        if (is_standard(move)) continue;
        own.insert(move);
        classes.insert(tuning.skills[move].blow);
        EXPECT_GT(tuning.skills[move].exposes, 0s);
      }
      EXPECT_GT(own.size(), before) << route.name;
    }
    EXPECT_GE(own.size(), 3U) << route.name;
    EXPECT_EQ(classes.size(), 3U) << route.name;
    for (const Move move : own) EXPECT_TRUE(of_earlier_bosses.insert(move).second);
  }
}

TEST(Bosses, EveryOpeningBlowOfAnyEnemyLeavesTheWholeWindowAfterAReactionOf300Ms) {
  const Tuning& tuning = *shipped_tuning();
  const Duration widest_answer = 240ms;
  for (const UnitId id : tuning.units.ids()) {
    const UnitSpec& unit = tuning.units[id];
    if (unit.tier == Tier::none || unit.name == "gnome") continue;
    for (const PatternId phase : phases_of(tuning, unit.pattern)) {
      Instant free_from = kStart;
      int openers = 0;
      for (const Event& event :
           spar_with(shipped_tuning(), {.unit = id, .pattern = phase}, {}, 90s)) {
        if (const auto* hit = event.as<Hit>(); hit != nullptr && hit->target == kPlayer)
          free_from = std::max(free_from, event.at + hit->stun);
        const auto* began = event.as<MoveBegan>();
        if (began == nullptr || !tuning.skills[began->move].strikes() ||
            event.at + began->startup <= free_from || began->technique != Technique::ordinary)
          continue;
        ++openers;
        EXPECT_GE(began->startup, 300ms + widest_answer) << unit.name;
      }
      EXPECT_GT(openers, 3) << unit.name;
    }
  }
}

TEST(Bosses, SomeoneWhoReactsIn300MsAndNeverMistimesIsHardlyTouched) {
  const Tuning& tuning = *shipped_tuning();
  for (const RouteSpec& route : tuning.routes.entries) {
    for (const PatternId phase : phases_of(tuning, tuning.units[route.boss].pattern)) {
      const FighterSetup boss{.unit = route.boss, .max_hp = 100'000, .pattern = phase};
      Ratio landed;
      for_each<Hit>(spar_with(shipped_tuning(), boss, flawless(BotStyle::timed, 300ms), 5min),
                    [&](Instant, const Hit& hit) {
                      if (hit.by == kOpponent) landed.count(hit.outcome == Outcome::landed);
                    });
      EXPECT_GT(landed.whole, 30) << tuning.patterns[phase].name;
      EXPECT_LT(landed.share(), 0.1) << tuning.patterns[phase].name;
    }
  }
}

TEST(Bosses, ADesignersOwnGoesThroughItsPhasesAndUsesTheirMoves) {
  const SharedTuning tuning = shipped_with({{"skills.stomp.instant", true},
                                            {"skills.stomp.shape", "circle"},
                                            {"skills.stomp.range", 9.0},
                                            {"patterns.calm.next", "cross"},
                                            {"patterns.calm.until", 0.9},
                                            {"patterns.cross.next", "wild"},
                                            {"patterns.cross.until", 0.6},
                                            {"patterns.wild.moves", "stomp"},
                                            {"units.ogre.hp", 400.0},
                                            {"units.ogre.pattern", "calm"}});
  std::vector<std::string> seen;
  for (const Event& event : spar_with(tuning, {.unit = tuning->units.find("ogre").value()},
                                      flawless(BotStyle::timed), 5min)) {
    if (const auto* phase = event.as<PhaseBegan>())
      seen.push_back(tuning->patterns[phase->pattern].name);
    const auto* began = event.as<MoveBegan>();
    if (began != nullptr && began->move == tuning->skills.find("stomp") && seen.size() < 3)
      seen.emplace_back("stomp");
  }
  EXPECT_THAT(seen, testing::ElementsAre("cross", "wild", "stomp"));
  EXPECT_THROW(with_values(*tuning, {{"patterns.wild.next", "calm"}}), TuningError);
}

TEST(Reading, AHigherTierReadsAMasherAndAnswersButANoviceDoesNot) {
  const auto against = [](Tier tier, BotStyle style) {
    const FighterSetup foe{.unit = unit_named("warrior"), .max_hp = 100'000, .ai = tier};
    return spar_with(shipped_tuning(), foe, flawless(style), 5min);
  };
  const auto share_guarded = [](const Events& events) {
    Ratio guarded;
    for_each<Hit>(events, [&](Instant, const Hit& hit) {
      if (hit.by == kPlayer) guarded.count(hit.outcome == Outcome::guarded);
    });
    return guarded.share();
  };
  const Events mashed = against(Tier::expert, BotStyle::mashing);
  EXPECT_EQ(count_condition(mashed, Condition::reading), 1);
  EXPECT_EQ(count_condition(mashed, Condition::lost_read), 0);
  EXPECT_GT(share_guarded(mashed), 0.7);
  EXPECT_EQ(share_guarded(against(Tier::novice, BotStyle::mashing)), 0);

  const Events timed = against(Tier::expert, BotStyle::timed);
  EXPECT_GT(count_condition(timed, Condition::lost_read), 0);
  EXPECT_LT(share_guarded(timed), 0.05);
}

}  // namespace
}  // namespace plusone::test
