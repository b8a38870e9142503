#include "analysis/lab/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/lab/words.hpp"
#include "storage/error.hpp"
#include "storage/text.hpp"

namespace plusone::lab {
namespace {

// The tunables that a setup's own bot, or the experiment's hands, would hide.
struct HandKey {
  std::string_view key;
  Duration BotProfile::*in_profile;
  std::optional<Duration> Hands::*in_hands;
};
constexpr std::array kHandKeys{HandKey{"bot.bias", &BotProfile::bias, &Hands::bias},
                               HandKey{"bot.spread", &BotProfile::spread, &Hands::spread},
                               HandKey{"bot.reaction", &BotProfile::reaction, &Hands::reaction}};

Value value_for(const Tunable& tunable, double number) {
  return tunable.kind == ValueKind::flag ? Value(number != 0) : Value(number);
}

// Has every value checked on the way.
Axis axis_of(const Sweep& sweep, Tunables& tunables) {
  const Tunable& tunable = sweepable(tunables, sweep.key);
  if (sweep.values.empty()) throw storage::Error({.key = sweep.key}, "there is no value to try");
  Axis axis{sweep.key, {}, sweep.values};
  for (const double number : sweep.values) {
    const Value value = value_for(tunable, number);
    try {
      tunables.set(sweep.key, value);
    } catch (const TuningError& error) {
      throw storage::Error({.key = error.key()}, error.cause());
    }
    axis.labels.push_back(to_text(value));
  }
  return axis;
}

// Throws TuningError if the cell's values contradict each other.
Case swept_case(const Experiment& unswept, const Results& blank, std::size_t cell,
                Tunables& tunables) {
  Experiment experiment = unswept;
  const std::vector<std::size_t> place = blank.place_of(cell);
  for (std::size_t i = 0; i < place.size(); ++i) {
    const std::string& key = blank.axes[i].name;
    const double number = blank.axes[i].values[place[i]];
    tunables.set(key, value_for(sweepable(tunables, key), number));
    for (const HandKey& hand : kHandKeys) {
      if (hand.key == key) experiment.hands.*hand.in_hands = from_seconds(number);
    }
  }
  return case_of(experiment, tunables.checked());
}

void compare_with_values_in_force(const Experiment& experiment, Plan& plan) {
  Results& blank = plan.blank;
  std::vector<std::size_t> place;
  for (const Axis& axis : blank.axes) {
    const double in_force = value_in_force(experiment, axis.name);
    const auto nearest = std::ranges::min_element(
        axis.values, {}, [&](double value) { return std::abs(value - in_force); });
    place.push_back(static_cast<std::size_t>(nearest - axis.values.begin()));
  }
  const std::size_t baseline = blank.cell_at(place);
  for (std::size_t cell = 0; cell < blank.cells.size(); ++cell) {
    if (cell != baseline && plan.cases[cell] && plan.cases[baseline]) {
      blank.cells[cell].baseline = baseline;
    }
  }
}

}  // namespace

Plan single_plan(const Experiment& experiment, const Sampling& sampling) {
  const Case only = case_of(experiment, experiment.tuning);
  return {{.title = experiment.title,
           .activity = experiment.activity,
           .bot = only.setup.bot,
           .time_limit = only.time_limit,
           .sampling = sampling,
           .cells = {Cell{}}},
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

Plan sweep_plan(const Experiment& experiment, std::span<const Sweep> sweeps,
                const Sampling& sampling) {
  if (sweeps.empty() || sweeps.size() > 2) throw storage::Error("a sweep takes one or two keys");
  if (sweeps.size() == 2 && sweeps.front().key == sweeps.back().key) {
    throw storage::Error({.key = sweeps.front().key}, "is swept twice");
  }
  Plan plan = single_plan(experiment, sampling);
  plan.blank.layout = Layout::sweep;
  Tunables tunables(*experiment.tuning);
  std::size_t cells = 1;
  for (const Sweep& sweep : sweeps) {
    plan.blank.axes.push_back(axis_of(sweep, tunables));
    cells *= sweep.values.size();
  }
  if (cells > kMostCells) {
    throw storage::Error(fmt::format("that is {} settings; the most is {}", cells, kMostCells));
  }
  plan.blank.cells.resize(cells);
  plan.cases.assign(cells, std::nullopt);
  std::size_t faulty = 0;
  for (std::size_t cell = 0; cell < cells; ++cell) {
    try {
      plan.cases[cell] = swept_case(experiment, plan.blank, cell, tunables);
    } catch (const TuningError& error) {
      plan.blank.cells[cell].note = error.what();
      if (++faulty < cells && sweeps.size() == 2) continue;
      throw storage::Error(fmt::format("at {}: {}", cell_label(plan.blank, cell), error.what()));
    }
  }
  compare_with_values_in_force(experiment, plan);
  return plan;
}

const Tunable& sweepable(const Tunables& tunables, const std::string& key) {
  const Tunable* tunable = tunables.find(key);
  if (!tunable) {
    std::vector<std::string_view> keys;
    for (const Tunable& known : tunables.all()) keys.emplace_back(known.key);
    throw storage::Error(storage::unknown_name("key", key, keys));
  }
  const ValueKind kind = tunable->kind;
  if (kind != ValueKind::number && kind != ValueKind::whole && kind != ValueKind::flag) {
    throw storage::Error({.key = key}, "is neither a number nor a switch, so it has no range");
  }
  return *tunable;
}

double value_in_force(const Experiment& experiment, const std::string& key) {
  const std::optional<BotProfile> bot = case_of(experiment, experiment.tuning).setup.bot;
  for (const HandKey& hand : kHandKeys) {
    if (bot && hand.key == key) return to_seconds(*bot.*hand.in_profile);
  }
  const Value value = Tunables(*experiment.tuning).get(key);
  if (const bool* on = std::get_if<bool>(&value)) return *on ? 1 : 0;
  return std::get<double>(value);
}

}  // namespace plusone::lab
