#pragma once

#include <cmath>

#include "analysis/lab/runner.hpp"
#include "support/duels.hpp"
#include "support/shipped.hpp"

namespace plusone::lab {

// The chance that a normal error falls from `low` to `high`. All are in one unit.
inline double normal_share(double low, double high, double bias, double spread) {
  const auto below = [&](double x) { return std::erfc((bias - x) / spread / std::sqrt(2.0)) / 2; };
  return below(high) - below(low);
}

// Without criticals, so that the window never moves: a sword's is 700 to 950 ms.
inline Experiment steady_drill(const BotOverrides& hands, std::string_view weapon = "sword",
                               Activity activity = Activity::drill) {
  const SharedTuning tuning = test::shipped_with(
      {{"critical.chance", 0.0}, {"n_plus_two.enabled", activity == Activity::n_plus_two_drill}});
  Experiment drill =
      drill_experiment(tuning, test::fighter("hero", Side::player, weapon),
                       activity == Activity::drill ? kNPlusOneWindow : kNPlusTwoWindow);
  drill.hands = hands;
  return drill;
}

inline Experiment orc_duel() {
  const SharedTuning tuning = test::shipped_tuning();
  return match_experiment("duel", tuning,
                          test::duel(*tuning, {test::fighter("hero", Side::player),
                                               test::fighter("orc_warrior", Side::enemy)}));
}

inline Totals totals_of(const Experiment& experiment, const Sampling& sampling) {
  return run_plan(single_plan(experiment, sampling)).cells.front().totals;
}

}  // namespace plusone::lab
