#include "analysis/lab/forecast.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/lab/results.hpp"
#include "analysis/lab/scoring.hpp"
#include "meta/adventure/gear.hpp"

namespace plusone::analysis {
namespace {

constexpr Duration kForecastStep = std::chrono::seconds(5);
// The least win rate of each outlook.
constexpr EnumArray<Outlook, double> kOutlookFloors{{0.9, 0.7, 0.3, 0}};

bool boss_has_come(const Match& match) {
  return match.fight().waves.value().is_boss();
}

}  // namespace

Outlook Forecast::outlook() const {
  for (const Outlook outlook : every<Outlook>()) {
    if (win_rate.mean >= kOutlookFloors[outlook]) return outlook;
  }
  return Outlook::deadly;
}

Forecaster::Forecaster(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout)
    : loadout_(loadout),
      case_(lab::case_of(lab::adventure_experiment(tuning, loadout, journey), tuning)),
      match_(next_match()),
      max_hp_(match_.fight().max_hp(match_.fight().player())) {}

bool Forecaster::is_for(const SharedTuning& tuning, const Journey& journey,
                        const Loadout& loadout) const {
  return tuning == case_.tuning && journey == case_.setup.journey && loadout == loadout_;
}

void Forecaster::step() {
  if (result_) return;
  const Instant limit = kStart + case_.time_limit;
  Events unseen;
  Match ahead = match_;
  ahead.play_until(std::min(limit, ahead.now() + kForecastStep), unseen);
  // The boss's arrival cannot be foreseen, so its step is played again up to that instant.
  if (!before_boss_ && boss_has_come(ahead)) {
    match_.play_until(ahead.fight().waves.value().began, unseen);
    before_boss_ = stretch_so_far();
  }
  match_ = std::move(ahead);
  if (!match_.over() && match_.now() < limit) return;

  runs_.push_back({std::exchange(before_boss_, std::nullopt), stretch_so_far(),
                   match_.fight().winner == Side::player});
  if (runs_.size() < kForecastRuns) {
    match_ = next_match();
  } else {
    result_ = summary();
  }
}

Match Forecaster::next_match() {
  case_.setup.seed =
      lab::seed_of_run(lab::Sampling{}.seed, static_cast<std::int64_t>(runs_.size()));
  return {case_.tuning, case_.setup};
}

Stretch Forecaster::stretch_so_far() const {
  const auto figures = lab::Scorer().finish(match_.fight(), false).figures;
  return {std::chrono::milliseconds(figures[lab::Figure::length]),
          static_cast<double>(max_hp_ - figures[lab::Figure::hp_left])};
}

Forecast Forecaster::summary() const {
  const auto count = static_cast<double>(runs_.size());
  const auto share_of_runs = [&](auto happened) {
    return static_cast<double>(std::ranges::count_if(runs_, happened)) / count;
  };
  Forecast all{.win_rate = wilson_interval(share_of_runs(&Run::won), count),
               .boss_reached_rate =
                   share_of_runs([](const Run& run) { return run.before_boss.has_value(); }),
               .max_hp = max_hp_};
  std::vector<double> losses;
  losses.reserve(runs_.size());
  for (const Run& run : runs_) {
    const Stretch waves = run.before_boss.value_or(run.whole);
    all.waves.fighting += scaled(waves.fighting, 1 / count);
    all.waves.hp_lost += waves.hp_lost / count;
    all.boss.fighting += scaled(run.whole.fighting - waves.fighting, 1 / count);
    all.boss.hp_lost += (run.whole.hp_lost - waves.hp_lost) / count;
    losses.push_back(run.whole.hp_lost);
  }
  const Spread spread = spread_of(std::move(losses));
  const double mean = spread.mean.value();
  const double margin = kNormal95 * spread.sd.value() / std::sqrt(count);
  all.hp_lost = {mean, std::max(0.0, mean - margin), std::min<double>(max_hp_, mean + margin)};
  return all;
}

Forecast forecast(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout) {
  Forecaster forecaster(tuning, journey, loadout);
  while (!forecaster.result()) forecaster.step();
  return forecaster.result().value();
}

}  // namespace plusone::analysis
