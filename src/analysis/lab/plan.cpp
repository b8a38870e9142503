#include "analysis/lab/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "analysis/lab/results_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone::lab {
namespace {

void set_swept(Tunables& tunables, const std::string& key, const Value& value) {
  try {
    tunables.set(key, value);
  } catch (const TuningError& error) {
    throw Error({.key = error.key()}, error.cause());
  }
}

Value value_at(const Axis& axis, std::size_t position, const Tunables& tunables) {
  if (axis.values.empty()) return axis.labels[position];
  const double number = axis.values[position];
  const bool is_switch = tunable_named(tunables, axis.name).kind == ValueKind::flag;
  return is_switch ? Value(number != 0) : Value(number);
}

// Has every value checked on the way. A text is labelled as the tuning spells it, and only once.
Axis axis_of(const Sweep& sweep, Tunables& tunables) {
  Axis axis{sweep.key, {}, sweep.values};
  for (std::size_t position = 0; position < axis.values.size(); ++position) {
    const Value value = value_at(axis, position, tunables);
    set_swept(tunables, sweep.key, value);
    axis.labels.push_back(to_text(value));
  }
  for (const std::string& text : sweep.texts) {
    set_swept(tunables, sweep.key, one_line(text));
    std::string label = to_text(tunables.get(sweep.key));
    if (std::ranges::count(axis.labels, label) == 0) axis.labels.push_back(std::move(label));
  }
  if (axis.labels.empty()) throw Error({.key = sweep.key}, "there is no value to try");
  return axis;
}

// Throws TuningError if the cell's values contradict each other.
RunSetup swept_case(const Experiment& unswept, const Results& blank, std::size_t cell,
                    Tunables& tunables) {
  Experiment experiment = unswept;
  const std::vector<std::size_t> place = blank.place_of(cell);
  for (std::size_t i = 0; i < place.size(); ++i) {
    const Axis& axis = blank.axes[i];
    const Value value = value_at(axis, place[i], tunables);
    tunables.set(axis.name, value);
    for (const BotKey& hand : kBotKeys) {
      if (hand.key != axis.name) continue;
      experiment.hands.*hand.in_overrides = from_seconds(std::get<double>(value));
    }
  }
  return case_of(experiment, tunables.checked());
}

// The nearest number. Of texts it is the one in force, or else the first.
std::size_t position_in_force(const Experiment& experiment, const Axis& axis) {
  if (axis.values.empty()) {
    const auto same =
        std::ranges::find(axis.labels, to_text(Tunables(*experiment.tuning).get(axis.name)));
    return same == axis.labels.end() ? 0 : static_cast<std::size_t>(same - axis.labels.begin());
  }
  const double in_force = value_in_force(experiment, axis.name);
  const auto nearest = std::ranges::min_element(
      axis.values, {}, [&](double value) { return std::abs(value - in_force); });
  return static_cast<std::size_t>(nearest - axis.values.begin());
}

void compare_with_values_in_force(const Experiment& experiment, Plan& plan) {
  Results& blank = plan.blank;
  std::vector<std::size_t> place;
  place.reserve(blank.axes.size());
  for (const Axis& axis : blank.axes) place.push_back(position_in_force(experiment, axis));
  const std::size_t baseline = blank.cell_at(place);
  for (std::size_t cell = 0; cell < blank.cells.size(); ++cell) {
    if (cell != baseline && plan.cases[cell] && plan.cases[baseline]) {
      blank.cells[cell].baseline = baseline;
    }
  }
}

// What a hit that leaves this figure unset takes from its weapon.
double hit_figure(const Tuning& tuning, const std::string& key) {
  const std::string_view field = std::string_view(key).substr(key.rfind('.') + 1);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    for (int earlier = 0; earlier < std::ssize(weapon.chain); ++earlier) {
      if (key != fmt::format("weapons.{}.hit{}.{}", weapon.name, earlier + 1, field)) continue;
      const ChainHit hit = chain_hit(tuning, weapon, earlier);
      const std::map<std::string_view, double> figures{{"startup", to_seconds(hit.startup)},
                                                       {"recovery", to_seconds(hit.recovery)},
                                                       {"stun", to_seconds(hit.stun)},
                                                       {"damage", hit.damage},
                                                       {"knockdown_rate", hit.knockdown_rate},
                                                       {"reach", hit.reach},
                                                       {"stamina", hit.stamina}};
      return figures.at(field);
    }
  }
  throw Error({.key = key}, "has no value to start from; give it one with --set");
}

}  // namespace

Plan single_plan(const Experiment& experiment, const Sampling& sampling) {
  const RunSetup only = case_of(experiment, experiment.tuning);
  return {{.title = experiment.title,
           .activity = experiment.activity,
           .bot = only.setup.bot,
           .time_limit = only.time_limit,
           .sampling = sampling,
           .cells = {Cell{}},
           .window = rated_window(*experiment.tuning, experiment.window)},
          {only}};
}

Plan comparison_plan(std::span<const Variant> variants, const Sampling& sampling) {
  Plan plan = single_plan(variants.front().experiment, sampling);
  plan.blank.layout = Layout::comparison;
  Axis& axis = plan.blank.axes.emplace_back(Axis{"setting", {variants.front().label}});
  for (const Variant& variant : variants.subspan(1)) {
    axis.labels.push_back(variant.label);
    plan.blank.cells.push_back({.baseline = 0});
    plan.cases.emplace_back(case_of(variant.experiment, variant.experiment.tuning));
  }
  return plan;
}

Plan population_plan(std::span<const Variant> players, const Sampling& sampling) {
  Plan plan = comparison_plan(players, sampling);
  const std::size_t middle = players.size() / 2;
  plan.blank.layout = Layout::population;
  plan.blank.axes.front().name = "player";
  plan.blank.bot = plan.cases[middle]->setup.bot;
  for (Cell& cell : plan.blank.cells) cell.baseline = middle;
  plan.blank.cells[middle].baseline.reset();
  return plan;
}

Plan sweep_plan(const Experiment& experiment, std::span<const Sweep> sweeps,
                const Sampling& sampling) {
  if (sweeps.empty() || sweeps.size() > 2) throw Error("a sweep takes one or two keys");
  if (sweeps.size() == 2 && sweeps.front().key == sweeps.back().key) {
    throw Error({.key = sweeps.front().key}, "is swept twice");
  }
  Plan plan = single_plan(experiment, sampling);
  plan.blank.layout = Layout::sweep;
  Tunables tunables(*experiment.tuning);
  std::size_t cells = 1;
  for (const Sweep& sweep : sweeps) {
    plan.blank.axes.push_back(axis_of(sweep, tunables));
    cells *= plan.blank.axes.back().labels.size();
  }
  if (cells > kMostCells) {
    throw Error(fmt::format("that is {} settings; the most is {}", cells, kMostCells));
  }
  plan.blank.cells.resize(cells);
  plan.cases.assign(cells, std::nullopt);
  std::size_t faulty = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    try {
      plan.cases[cell] = swept_case(experiment, plan.blank, cell, tunables);
      // A sweep of the bot's figures puts it in the place of a player's own tier.
      if (!plan.blank.bot) plan.blank.bot = plan.cases[cell]->setup.bot;
    } catch (const TuningError& error) {
      plan.blank.cells[cell].note = error.what();
      if (++faulty < cells && sweeps.size() == 2) continue;
      throw Error(fmt::format("at {}: {}", cell_label(plan.blank, cell), error.what()));
    }
  }
  compare_with_values_in_force(experiment, plan);
  const auto has_other_title = [&](const std::optional<RunSetup>& played) {
    return played && experiment.title_for(*played->tuning) != experiment.title;
  };
  if (experiment.title_for && std::ranges::any_of(plan.cases, has_other_title)) {
    plan.blank.title += ", but as each setting changes it";
  }
  return plan;
}

const Tunable& tunable_named(const Tunables& tunables, const std::string& key) {
  const Tunable* tunable = tunables.find(key);
  if (!tunable) {
    std::vector<std::string_view> keys;
    for (const Tunable& known : tunables.all()) keys.emplace_back(known.key);
    throw Error(unknown_name("key", key, keys));
  }
  return *tunable;
}

bool is_textual(const Tunable& tunable) {
  return tunable.kind == ValueKind::choice || tunable.kind == ValueKind::dice ||
         tunable.kind == ValueKind::text;
}

double value_in_force(const Experiment& experiment, const std::string& key) {
  const std::optional<BotProfile> bot = case_of(experiment, experiment.tuning).setup.bot;
  for (const BotKey& hand : kBotKeys) {
    if (bot && hand.key == key) return to_seconds(*bot.*hand.in_profile);
  }
  const Value value = Tunables(*experiment.tuning).get(key);
  if (const bool* on = std::get_if<bool>(&value)) return *on ? 1 : 0;
  if (const double* number = std::get_if<double>(&value)) return *number;
  if (const auto edge = edge_named(*experiment.tuning, key))
    return edge->is_start ? edge->in_force.start : edge->in_force.end;
  return hit_figure(*experiment.tuning, key);
}

std::optional<EdgeKey> edge_named(const Tuning& tuning, std::string_view key) {
  for (const WindowId id : tuning.windows.ids()) {
    const auto [start, end] = edge_keys(tuning, id, nullptr);
    if (key == start || key == end) return EdgeKey{id, key == start, edges_of(tuning, id, nullptr)};
    const std::string_view first = edge_names(id).first;
    for (const WeaponSpec& weapon : tuning.weapons.entries) {
      const std::string own =
          fmt::format("weapons.{}.windows.{}.", weapon.name, tuning.windows[id].name);
      if (key.starts_with(own))
        return EdgeKey{id, key.substr(own.size()) == first, edges_of(tuning, id, &weapon)};
    }
  }
  return std::nullopt;
}

}  // namespace plusone::lab
