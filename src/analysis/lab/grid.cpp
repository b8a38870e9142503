#include "analysis/lab/grid.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "meta/adventure/progress.hpp"

namespace plusone::lab {
namespace {

double expected_xp(const Tuning& tuning, const RouteSpec& route) {
  double of_a_foe = 0;
  for (const Family family : route.families) {
    of_a_foe +=
        tuning.units[tuning.families[family].unit].xp / static_cast<double>(route.families.size());
  }
  const double foes = route.waves[Length::short_route] * (route.fewest + route.most) / 2.0;
  return foes * of_a_foe + tuning.units[route.boss].xp;
}

double chance_of_no_better(std::span<const RouteSpec> routes, Rating rating) {
  double chance = 1;
  for (const RouteSpec& route : routes) {
    const auto& drops = route.drops.items;
    chance *= std::accumulate(drops.begin(), drops.begin() + static_cast<int>(rating) + 1, 0.0) /
              std::accumulate(drops.begin(), drops.end(), 0.0);
  }
  return chance;
}

std::vector<Axis> grid_axes(const Tuning& tuning, const Grid& grid) {
  std::vector<Axis> axes{{"boss"}, {"weapon"}, {"effect", {"none"}}};
  for (const Journey& journey : grid.journeys) {
    axes[0].labels.push_back(journey_text(tuning, journey));
  }
  for (const WeaponId weapon : grid.weapons) axes[1].labels.push_back(tuning.weapons[weapon].name);
  for (const EffectId effect : grid.effects) axes[2].labels.push_back(tuning.effects[effect].name);
  return axes;
}

// A cell without an effect, and then one for each.
void add_effects(const Experiment& conditions, const Grid& grid, const Journey& journey,
                 Loadout loadout, Plan& plan) {
  const std::size_t baseline = plan.cases.size();
  Experiment experiment = conditions;
  experiment.activity = Activity::adventure;
  experiment.stage = [&](const Tuning& values) {
    return adventure_setup(values, loadout, journey);
  };
  const auto add = [&](std::optional<EffectId> effect) {
    loadout.armor.effect = effect;
    plan.cases.emplace_back(case_of(experiment, experiment.tuning));
    plan.blank.cells.push_back(
        {fmt::format("level {}, {} armor", loadout.level, name_of(loadout.armor.rating)),
         effect ? std::optional(baseline) : std::nullopt});
  };
  add(std::nullopt);
  for (const EffectId effect : grid.effects) add(effect);
}

}  // namespace

Seasoning seasoning_for(const Tuning& tuning, RouteId route) {
  const auto earlier = std::span(tuning.routes.entries).first(static_cast<std::size_t>(route));
  double xp = 0;
  for (const RouteSpec& won : earlier) xp += expected_xp(tuning, won);
  Seasoning seasoning{.level = level_of(tuning, {.xp = std::llround(xp)}).grade};
  for (const Rating rating : every<Rating>()) {
    seasoning.armor = std::max(seasoning.armor, rating);
    if (chance_of_no_better(earlier, rating) >= 0.5) break;
  }
  return seasoning;
}

Plan grid_plan(const Experiment& conditions, const Grid& grid, const Sampling& sampling) {
  const Tuning& tuning = *conditions.tuning;
  Plan plan{{.title = "Weapons and armor effects against bosses",
             .activity = Activity::adventure,
             .layout = Layout::grid,
             .sampling = sampling,
             .axes = grid_axes(tuning, grid),
             .window = rated_window(tuning, conditions.window)}};
  for (const Journey& journey : grid.journeys) {
    const Seasoning seasoning = seasoning_for(tuning, journey.route);
    Loadout loadout = grid.loadout;
    loadout.level = grid.level.value_or(seasoning.level);
    loadout.armor.rating = grid.armor.value_or(seasoning.armor);
    for (const WeaponId weapon : grid.weapons) {
      loadout.weapons = {weapon, grid.second_weapon.value_or(weapon)};
      add_effects(conditions, grid, journey, loadout, plan);
    }
  }
  const RunSetup& first = plan.cases.at(0).value();
  plan.blank.bot = first.setup.bot;
  plan.blank.time_limit = first.time_limit;
  return plan;
}

}  // namespace plusone::lab
