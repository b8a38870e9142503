// The timing record and the gauntlet.
#include <gmock/gmock.h>

#include <set>

#include "meta/adventure/gauntlet.hpp"
#include "sim/match/match.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using std::chrono::milliseconds;

Event judged_press(Verdict verdict, milliseconds error, FighterId by = kPlayer) {
  constexpr milliseconds kCentre{825};
  return {kStart, AttemptSettled{{.by = by,
                                  .window = Window{milliseconds(700), milliseconds(950)},
                                  .centre = kCentre,
                                  .verdict = verdict,
                                  .press = kCentre + error,
                                  .perfect = error == milliseconds::zero()}}};
}

TEST(TimingRecord, CountsThePlayersPressesAndMeasuresThemInRealTime) {
  const Tuning& tuning = *test::shipped_tuning();
  TimingRecord record;
  record.add(judged_press(Verdict::extended, milliseconds(0)), tuning, 1);
  record.add(judged_press(Verdict::extended, milliseconds(50)), tuning, 0.5);
  record.add(judged_press(Verdict::late, milliseconds(200)), tuning, 1);
  record.add(judged_press(Verdict::early, milliseconds(-400)), tuning, 0);
  record.add(judged_press(Verdict::extended, milliseconds(9), FighterId{1}), tuning, 1);
  record.add({kStart, AttemptSettled{}}, tuning, 1);
  const WindowRecord window = record.windows.at("n_plus_one");
  EXPECT_THAT(window, testing::FieldsAre(4, 2, 1, 2, 3, 300, 50'000));
  EXPECT_EQ(window.bias_ms(), 100);
  EXPECT_EQ(window.spread_ms(), 100);
}

TEST(TimingRecord, AddsUpOverRuns) {
  const TimingRecord run{.windows = {{"timed_guard", {2, 1, 0, 0, 2, -30, 500}}},
                         .longest_combo = 4,
                         .runs = 1,
                         .played = std::chrono::seconds(60)};
  TimingRecord total = run;
  total.add(run);
  EXPECT_EQ(total,
            (TimingRecord{
                {{"timed_guard", {4, 2, 0, 0, 4, -60, 1000}}}, 4, 2, std::chrono::seconds(120)}));
}

class GauntletRun : public testing::Test {
 protected:
  // The stage as if the hero had won it with this much health.
  void win_stage(int hp) {
    Match match(tuning, run.stage_setup(*tuning, weapons));
    Fight fight = match.fight();
    fight[kPlayer].hp = hp;
    fight.winner = Side::player;
    run.finish_stage(fight);
  }

  SharedTuning tuning = test::shipped_tuning();
  std::array<WeaponId, 2> weapons{test::weapon_named("sword"), test::weapon_named("spear")};
  gauntlet::Run run{*tuning, 7};
};

TEST_F(GauntletRun, ASeedDecidesTheOrderAndTheDiceAndTheLastBossComesLast) {
  EXPECT_EQ(gauntlet::Run(*tuning, 7).stage_setup(*tuning, weapons),
            run.stage_setup(*tuning, weapons));
  std::set<std::vector<RouteId>> orders;
  for (int day = 1; day <= 30; ++day) {
    const gauntlet::Run daily(*tuning, gauntlet::seed_of_date(2026, 11, day));
    EXPECT_THAT(daily.order(), testing::UnorderedElementsAreArray(tuning->routes.ids()));
    EXPECT_EQ(daily.order().back(), tuning->routes.ids().back());
    orders.insert(daily.order());
  }
  EXPECT_GT(orders.size(), 25U);
}

TEST_F(GauntletRun, HealthIsCarriedOverWithAPartialHeal) {
  const Match first(tuning, run.stage_setup(*tuning, weapons));
  const int full = first.fight().player().hp;
  win_stage(10);
  EXPECT_EQ(run.stage_setup(*tuning, weapons).fighters.front().hp,
            10 + static_cast<int>(full * gauntlet::kHealShare));
  win_stage(full);
  EXPECT_EQ(run.hp(), full);
  EXPECT_EQ(run.scores().back().health, gauntlet::kPointsForFullHealth);
}

TEST_F(GauntletRun, AStreakMultipliesAMissEndsItAndStallingGainsNothingPastTheLimit) {
  for (const Verdict verdict :
       {Verdict::extended, Verdict::extended, Verdict::late, Verdict::extended}) {
    run.observe(judged_press(verdict, milliseconds(30)));
  }
  run.observe(judged_press(Verdict::extended, milliseconds(0)));
  win_stage(1);
  EXPECT_EQ(run.scores().back().timing, (1 + 2 + 1 + 2 * 2) * gauntlet::kPointsPerTimedHit);
  for (int hit = 0; hit < 1000; ++hit)
    run.observe(judged_press(Verdict::extended, milliseconds(30)));
  win_stage(1);
  EXPECT_EQ(run.scores().back().timing, gauntlet::kMostTimingPointsPerStage);
}

TEST(GauntletBests, KeepAssistedScoresApartAndAlwaysHaveRoomForTheLatest) {
  Progress progress;
  gauntlet::enter(progress, {7, 900, 1, false});
  gauntlet::enter(progress, {7, 500, 1, false});
  gauntlet::enter(progress, {7, 2000, 2, true});
  EXPECT_EQ(gauntlet::best_score(progress, 7, false), 900);
  EXPECT_EQ(gauntlet::best_score(progress, 7, true), 2000);
  for (std::int64_t seed = 100; seed < 300; ++seed) gauntlet::enter(progress, {seed, 400 - seed});
  EXPECT_EQ(progress.gauntlet_bests.size(), gauntlet::kMostBests);
  EXPECT_EQ(progress.gauntlet_bests.front().score, 2000);
  EXPECT_EQ(gauntlet::best_score(progress, 299, false), 101);
}

TEST(GauntletSeed, IsReadFromDigitsOrADate) {
  EXPECT_EQ(gauntlet::seed_from_text(" 2026-12-30"), gauntlet::seed_of_date(2026, 12, 30));
  EXPECT_EQ(gauntlet::seed_from_text("0"), 0);
  for (const char* text : {"", "-4", "1.5", "abc", "99999999999999999999999"}) {
    EXPECT_EQ(gauntlet::seed_from_text(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace plusone
