#include "analysis/lab/forecast.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "analysis/lab/play.hpp"
#include "meta/adventure/progress.hpp"
#include "support/shipped.hpp"

namespace plusone::analysis {
namespace {

Journey forecast_journey(std::string_view route) {
  return {test::shipped_tuning()->routes.find(route).value()};
}

Loadout new_hero_with(std::vector<Aid> gnomes = {}) {
  Loadout loadout = loadout_of(*test::shipped_tuning(), {});
  loadout.gnomes = std::move(gnomes);
  return loadout;
}

// Against the simulator's runs of other seeds. Each bound is four standard errors of a difference.
Forecast checked_forecast(std::string_view route, const Loadout& loadout) {
  SCOPED_TRACE(route);
  const SharedTuning tuning = test::shipped_tuning();
  const Journey journey = forecast_journey(route);
  const Forecast ahead = forecast(tuning, journey, loadout);
  const lab::RunSetup played =
      lab::case_of(lab::adventure_experiment(tuning, loadout, journey), tuning);
  std::vector<double> wins;
  std::vector<double> losses;
  std::vector<double> seconds;
  for (std::uint64_t seed = 1; seed <= kForecastRuns; ++seed) {
    const lab::RunOutcome run = lab::Simulator().play(played, seed).value();
    wins.push_back(run.won() ? 1 : 0);
    losses.push_back(static_cast<double>(ahead.max_hp - run.figures[lab::Figure::hp_left]));
    seconds.push_back(static_cast<double>(run.figures[lab::Figure::length]) / 1000);
  }
  const auto expect_mean = [](double forecast_mean, const std::vector<double>& values) {
    const Spread spread = spread_of(values);
    EXPECT_NEAR(forecast_mean, spread.mean.value(),
                4 * spread.sd.value() * std::sqrt(2.0 / kForecastRuns) + 1e-6);
  };
  const Rate simulated = wilson_interval(spread_of(wins).mean.value(), kForecastRuns);
  EXPECT_LE(ahead.win_rate.low, simulated.high);
  EXPECT_GE(ahead.win_rate.high, simulated.low);
  // Most runs lose little and a few lose much, so one sample's spread cannot stand for both.
  EXPECT_NEAR(ahead.waves.hp_lost + ahead.boss.hp_lost, spread_of(losses).mean.value(),
              2 * std::hypot(ahead.hp_lost.margin(), spread_of(losses).margin().value()) + 1e-6);
  expect_mean(to_seconds(ahead.waves.fighting + ahead.boss.fighting), seconds);
  return ahead;
}

TEST(Forecast, AgreesWithTheSimulatorForANewHero) {
  EXPECT_EQ(checked_forecast("meadow_path", new_hero_with()).outlook(), Outlook::easy);
  checked_forecast("pine_vale", new_hero_with());
  EXPECT_EQ(checked_forecast("volcano_core", new_hero_with()).outlook(), Outlook::deadly);
}

TEST(Forecast, AgreesWithTheSimulatorWhereGnomesTurnTheOdds) {
  const Forecast alone = checked_forecast("frozen_tundra", new_hero_with());
  const Forecast helped =
      checked_forecast("frozen_tundra", new_hero_with({{.damage = 10}, {.heal = 2}}));
  EXPECT_GT(helped.win_rate.low, alone.win_rate.high);
  checked_forecast("pine_vale", new_hero_with({{.damage = 5}}));
}

TEST(Forecast, ChargesTheWavesNothingOfTheBoss) {
  Journey journey = forecast_journey("volcano_core");
  journey.first_wave = 99;
  const Forecast ahead = forecast(test::shipped_tuning(), journey, new_hero_with());
  EXPECT_EQ(ahead.waves.fighting, Duration::zero());
  EXPECT_EQ(ahead.waves.hp_lost, 0);
  EXPECT_EQ(ahead.boss_reached_rate, 1);
  EXPECT_NEAR(ahead.boss.hp_lost, ahead.hp_lost.mean, 1e-6);
}

TEST(Forecast, GivesNoResultBeforeItsRunsAndKnowsWhatItIsFor) {
  const SharedTuning tuning = test::shipped_tuning();
  Forecaster forecaster(tuning, {}, new_hero_with());
  forecaster.step();
  EXPECT_FALSE(forecaster.result());
  EXPECT_TRUE(forecaster.is_for(tuning, {}, new_hero_with()));
  EXPECT_FALSE(forecaster.is_for(tuning, {}, new_hero_with({{.heal = 1}})));
  EXPECT_FALSE(forecaster.is_for(tuning, {.length = Length::long_route}, new_hero_with()));
  EXPECT_FALSE(forecaster.is_for(std::make_shared<Tuning>(*tuning), {}, new_hero_with()));
}

}  // namespace
}  // namespace plusone::analysis
