// The pacing that the shipped content is tuned for.
#include <gmock/gmock.h>

#include <cmath>
#include <span>

#include "analysis/lab/runner.hpp"
#include "support/duels.hpp"
#include "support/journeys.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

constexpr int kPacingRuns = 100;

lab::Totals totals_of(const Setup& setup, int runs = kPacingRuns) {
  const lab::Experiment experiment = lab::match_experiment("", shipped_tuning(), setup);
  return lab::run_plan(lab::single_plan(experiment, {.runs = runs})).cells.front().totals;
}

Setup duel_of(std::string_view player, std::string_view foe, BotStyle style = BotStyle::timed) {
  return duel(*shipped_tuning(), {fighter(player, Side::player), fighter(foe, Side::enemy)}, style);
}

// What the lab does not count, as it takes a look at the player in the middle of a fight.
struct Strain {
  // Of fights: its stamina fell into the lowest band.
  Ratio exhausted;
  // Of the blows that it rolled against, without and with a stamina penalty of the lowest bands.
  Ratio avoided_fresh;
  Ratio avoided_tired;
  // Of the blows that landed on it.
  Ratio wounded;
  double damage_taken{};
  // Of time: it was free, and lacked the stamina for a chain.
  Ratio waiting;

  void count_blows(const Events& events, bool tired) {
    for (const Event& event : events) {
      const Hit* hit = event.as<Hit>();
      if (!hit || hit->target != kPlayer) continue;
      const bool landed = hit->outcome == Outcome::landed;
      if (hit->guard) (tired ? avoided_tired : avoided_fresh).count(!landed);
      if (landed) wounded.count(hit->wound != Wound::none);
      damage_taken += hit->damage;
    }
  }

  void watch(Match match) {
    const Fight& fight = match.fight();
    const Fighter& player = fight.player();
    const WeaponSpec& weapon = fight.weapon(player);
    bool was_exhausted = false;
    while (!match.over() && match.now() < kStart + 5min) {
      const bool tired = fight.stamina_share(player) < fight.tuning->stamina.bands[1].from;
      Events events;
      match.play_until(match.now() + 100ms, events);
      count_blows(events, tired);
      was_exhausted |= fight.stamina_share(player) < fight.tuning->stamina.bands[2].from;
      waiting.count(player.can_act(fight.now) && player.combo.hits == 0 &&
                    player.stamina < weapon.stamina * weapon.hits);
    }
    exhausted.count(was_exhausted);
  }
};

Strain strain_in(Setup setup, const SharedTuning& tuning) {
  Strain strain;
  for (setup.seed = 1; setup.seed <= kPacingRuns; ++setup.seed) {
    strain.watch(Match(tuning, setup));
  }
  return strain;
}

Strain strain_of(std::string_view player, std::string_view foe) {
  return strain_in(duel_of(player, foe), shipped_tuning());
}

TEST(Pacing, AKnightUnderABrutesAxeTiresAndThenDefendsWorse) {
  // One who answers in time and saves its strength takes too few blows to show it.
  const SharedTuning reckless = shipped_with({{"units.knight.more_skills", ""},
                                              {"patterns.player.tired", 0.0},
                                              {"patterns.player.patient", false}});
  plusone::Setup setup = duel_of("knight", "orc_brute");
  EXPECT_GT(strain_in(setup, reckless).exhausted.share(), 0.6);
  // Only one who stands still rolls against many.
  setup.bot.reset();
  setup.fighters.front().stamina = 0;
  const Strain spent = strain_in(setup, reckless);
  EXPECT_GT(spent.avoided_tired.whole, 50);
  EXPECT_LT(spent.avoided_tired.share(), spent.avoided_fresh.share() - 0.15);
}

TEST(Pacing, AScoutLivesByDodgingAndIsBadlyHurtWhenHit) {
  const Strain scout = strain_of("scout", "orc_warrior");
  EXPECT_GT(scout.avoided_fresh.share(), 0.3);
  EXPECT_GT(scout.wounded.share(), 0.5);
  EXPECT_GT(scout.damage_taken / scout.wounded.whole, 65 / 10.0);
}

TEST(Pacing, AnEvenDuelLastsThirtyToAHundredAndTwentySeconds) {
  for (const char* unit : {"warrior", "veteran"}) {
    plusone::Setup experts = duel_of(unit, unit);
    experts.bot.reset();
    for (FighterSetup& each : experts.fighters) each.ai = Tier::expert;
    const lab::Totals totals = totals_of(experts);
    EXPECT_GE(to_seconds(totals.length_at(0.25).value()), 30) << unit;
    EXPECT_LE(to_seconds(totals.length_at(0.95).value()), 120) << unit;
  }
}

TEST(Pacing, ThePlayerRarelyStandsWaitingForStamina) {
  for (const char* unit : {"hero", "warrior", "scout"}) {
    EXPECT_LT(strain_of(unit, "orc_warrior").waiting.share(), 0.1) << unit;
  }
  // Plate is meant to tire its wearer.
  EXPECT_LT(strain_of("knight", "orc_warrior").waiting.share(), 0.2);
}

TEST(Pacing, GoodTimingBeatsMashingAndUntimedSkills) {
  const auto wins = [](BotStyle style) {
    return totals_of(duel_of("hero", "orc_warrior", style)).rate(lab::Share::win).value().mean;
  };
  const double timed = wins(BotStyle::timed);
  EXPECT_GT(timed, wins(BotStyle::mashing) + 0.4);
  EXPECT_GT(timed, wins(BotStyle::untimed) + 0.4);
}

TEST(Bot, FinishesEveryRouteWithFittingGear) {
  for (const Trip& trip : shipped_trips()) {
    const auto setup = trip_setup(*shipped_tuning(), trip, trip.fitting, Length::short_route);
    EXPECT_GE(totals_of(setup, 20).rate(lab::Share::win).value().mean, 0.4) << trip.route;
  }
}

TEST(Bot, LosesLessToEachBossWithItsAnswer) {
  for (const Trip& trip : shipped_trips()) {
    const auto wearing = [&](const Gear& gear) {
      const auto setup = boss_setup(*shipped_tuning(), trip, gear);
      return lab::Variant{"", lab::match_experiment("", shipped_tuning(), setup)};
    };
    const std::array variants{wearing(trip.without_answer), wearing(trip.fitting)};
    const lab::Results results = lab::run_plan(lab::comparison_plan(variants, {.runs = 700}));
    EXPECT_LT(results.cells.back().differences.mean(lab::Figure::damage_taken).value().high, 0)
        << trip.route;
  }
}

TEST(Pacing, WithEveryWeaponTimingWinsTwiceAsOftenAsMashingAgainstSoldiersAndBosses) {
  const Tuning& tuning = *shipped_tuning();
  std::vector<plusone::Setup> fights;
  for (const char* foe : {"militia", "warrior", "veteran", "knight"})
    fights.push_back(duel_of("hero", foe));
  for (const Trip& trip : std::span(shipped_trips()).subspan(1))
    fights.push_back(boss_setup(tuning, trip, trip.without_answer));
  for (plusone::Setup& fight : fights) {
    const auto wins = [&](BotStyle style) {
      fight.bot->style = style;
      return totals_of(fight, 20).rate(lab::Share::win).value().mean;
    };
    for (const WeaponId weapon : tuning.weapons.ids()) {
      if (!tuning.weapons[weapon].playable) continue;
      fight.fighters.front().weapon = weapon;
      fight.fighters.front().second_weapon.reset();
      EXPECT_GT(wins(BotStyle::timed), 2 * wins(BotStyle::mashing))
          << tuning.weapons[weapon].name << " in fight " << &fight - fights.data();
    }
  }
}

}  // namespace
}  // namespace plusone::test
