#include "cli/simulate/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/overrides.hpp"
#include "analysis/lab/words.hpp"
#include "io/tuning/warnings.hpp"

namespace plusone::cli {
namespace {

struct TimingFlag {
  std::string_view name;
  SimulateFlags::Text SimulateFlags::*given;
};
// In the order of lab::kHandKeys.
constexpr std::array kTimingFlags{TimingFlag{"--timing-bias", &SimulateFlags::timing_bias},
                                  TimingFlag{"--timing-sd", &SimulateFlags::timing_sd},
                                  TimingFlag{"--reaction", &SimulateFlags::reaction}};
static_assert(kTimingFlags.size() == lab::kHandKeys.size());

std::string overrides_it(std::string_view source) {
  return fmt::format("{} overrides it", source);
}

std::string override_cause(const SimulateFlags& flags, lab::Override kind) {
  const bool has_loadout = flags.grid || flags.trip.route;
  if (kind == lab::Override::armor && (has_loadout || flags.trip.armor)) {
    return overrides_it(has_loadout ? "the loadout" : "--armor") +
           " with its rating's figures, which are under adventure.armor";
  }
  if (kind == lab::Override::weapon && flags.trip.weapon) return overrides_it("--weapon");
  if (flags.scenario) return overrides_it("the scenario");
  return overrides_it(has_loadout ? "the loadout" : "--against");
}

// Empty unless the key is overridden in every case, as a sweep of another key may uncover it.
std::optional<lab::Override> override_in(const lab::Plan& plan, const std::string& key) {
  std::optional<lab::Override> found;
  for (const std::optional<lab::Case>& played : plan.cases) {
    if (!played) continue;
    found = lab::override_of(*played->tuning, played->setup, key);
    if (!found) break;
  }
  return found;
}

void warn_of_bot(const SimulateFlags& flags, const Subject& subject, const lab::Plan& plan,
                 const std::set<std::string>& keys, std::vector<std::string>& warnings) {
  const std::optional<BotProfile>& bot = plan.blank.bot;
  const BotProfile tuned = default_bot(*subject.experiment.tuning);
  for (std::size_t i = 0; i < kTimingFlags.size(); ++i) {
    const lab::HandKey& hand = lab::kHandKeys[i];
    const TimingFlag& flag = kTimingFlags[i];
    const bool flagged = (flags.*flag.given).has_value();
    if (std::ranges::count(plan.blank.axes, hand.key, &lab::Axis::name) > 0) {
      if (!flagged) continue;
      warnings.push_back(lab::no_effect_text(flag.name, fmt::format("{} is varied", hand.key)));
    } else if (keys.contains(std::string(hand.key))) {
      if (bot && *bot.*hand.in_profile == tuned.*hand.in_profile) continue;
      const std::string_view other = flags.player_from.empty() ? "the scenario" : "--player-from";
      warnings.push_back(lab::no_effect_text(hand.key, overrides_it(flagged ? flag.name : other)));
    }
  }
}

bool switches_n_plus_two_off(const Subject& subject) {
  bool off = false;
  const Tunables tunables(*subject.experiment.tuning);
  for (const io::TuningLayer& layer : subject.overrides) {
    for (const io::GivenValue& given : layer.values) {
      if (given.key != kNPlusTwoKey) continue;
      off = given.read_as(lab::tunable_named(tunables, given.key)) == Value(false);
    }
  }
  return off;
}

// What the values in force are warned of has been said. A key is named once, at its first setting.
void warn_of_settings(const Subject& subject, const lab::Plan& plan,
                      std::vector<std::string>& warnings) {
  std::set<std::string> named;
  for (const TuningWarning& warning : io::all_warnings(*subject.experiment.tuning)) {
    named.insert(warning.key);
  }
  for (std::size_t cell = 0; cell < plan.cases.size(); ++cell) {
    if (!plan.cases[cell] || plan.cases[cell]->tuning == subject.experiment.tuning) continue;
    for (const TuningWarning& warning : io::all_warnings(*plan.cases[cell]->tuning)) {
      if (!named.insert(warning.key).second) continue;
      warnings.push_back(fmt::format("with {}: {}: {}", lab::cell_label(plan.blank, cell),
                                     warning.key, warning.cause));
    }
  }
}

}  // namespace

std::vector<std::string> plan_warnings(const SimulateFlags& flags, const Subject& subject,
                                       const lab::Plan& plan) {
  std::set<std::string> keys;
  for (const io::TuningLayer& layer : subject.overrides) {
    for (const io::GivenValue& given : layer.values) keys.insert(given.key);
  }
  for (const lab::Axis& axis : plan.blank.axes) keys.insert(axis.name);

  std::vector<std::string> warnings;
  for (const std::string& key : keys) {
    if (const auto kind = override_in(plan, key)) {
      warnings.push_back(lab::no_effect_text(key, override_cause(flags, *kind)));
    }
  }
  warn_of_bot(flags, subject, plan, keys, warnings);
  warn_of_settings(subject, plan, warnings);
  if (flags.n_plus_two && switches_n_plus_two_off(subject)) {
    warnings.push_back(lab::no_effect_text(kNPlusTwoKey, overrides_it("--n-plus-two")));
  }
  return warnings;
}

}  // namespace plusone::cli
