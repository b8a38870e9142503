#include "cli/simulate/warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/overrides.hpp"
#include "analysis/lab/results_text.hpp"
#include "io/tuning/warnings.hpp"

namespace plusone::cli {
namespace {

struct TimingFlag {
  std::string_view name;
  SimulateFlags::Text SimulateFlags::*given;
};
// In the order of lab::kBotKeys.
constexpr std::array kTimingFlags{TimingFlag{"--timing-bias", &SimulateFlags::timing_bias},
                                  TimingFlag{"--timing-sd", &SimulateFlags::timing_sd},
                                  TimingFlag{"--reaction", &SimulateFlags::reaction}};
static_assert(kTimingFlags.size() == lab::kBotKeys.size());

std::string overrides_it(std::string_view source) {
  return fmt::format("{} overrides it", source);
}

std::string gear_overrides_it(std::string_view source, lab::Override kind) {
  const char* armor = " with its rating's figures, which are under adventure.armor";
  return overrides_it(source) + (kind == lab::Override::armor ? armor : "");
}

std::string override_cause(const SimulateFlags& flags, lab::Override kind, std::string_view key) {
  if (flags.drill && key.starts_with(fmt::format("units.{}.", kDummyUnit)))
    return overrides_it("the drill");
  const bool has_loadout = flags.grid || flags.trip.route;
  if (kind == lab::Override::armor && (has_loadout || flags.trip.armor)) {
    return gear_overrides_it(has_loadout ? "the loadout" : "--armor", kind);
  }
  if (kind == lab::Override::weapon && flags.trip.weapon) return overrides_it("--weapon");
  if (flags.scenario) return overrides_it("the scenario");
  return overrides_it(has_loadout ? "the loadout" : "--against");
}

// Empty unless the key is overridden in every case, as a sweep of another key may uncover it.
std::optional<lab::Override> override_in(const lab::Plan& plan, const std::string& key) {
  std::optional<lab::Override> found;
  for (const std::optional<lab::RunSetup>& played : plan.cases) {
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
    const lab::BotKey& hand = lab::kBotKeys[i];
    const TimingFlag& flag = kTimingFlags[i];
    const bool flagged = (flags.*flag.given).has_value();
    if (std::ranges::count(plan.blank.axes, hand.key, &lab::Axis::name) > 0) {
      if (!flagged) continue;
      warnings.push_back(lab::no_effect_text(flag.name, fmt::format("{} is varied", hand.key)));
    } else if (keys.contains(std::string(hand.key))) {
      if (bot && *bot.*hand.in_profile == tuned.*hand.in_profile) continue;
      std::string_view other = subject.experiment.hands.person ? "the population" : "the scenario";
      if (!flags.player_from.empty()) other = "--player-from";
      warnings.push_back(lab::no_effect_text(hand.key, overrides_it(flagged ? flag.name : other)));
    }
  }
}

// Only the player's weapon counts in a drill.
bool is_hidden_by_own_edge(const lab::Plan& plan, const std::string& key) {
  return std::ranges::all_of(plan.cases, [&](const std::optional<lab::RunSetup>& played) {
    if (!played) return true;
    const Tuning& tuning = *played->tuning;
    const WeaponSpec& weapon =
        tuning.weapons[played->setup.fighters.front().weapon_in_hand(tuning)];
    const auto common = edge_keys(tuning, played->window, nullptr);
    const auto own = edge_keys(tuning, played->window, &weapon);
    return (key == common.first && key != own.first) || (key == common.second && key != own.second);
  });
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

std::string warning_text(const TuningWarning& warning) {
  return fmt::format("{}: {}", warning.key, warning.cause);
}

std::set<std::string> warning_texts(const Tuning& tuning) {
  std::set<std::string> texts;
  for (const TuningWarning& warning : io::all_warnings(tuning)) texts.insert(warning_text(warning));
  return texts;
}

// The settings after the first, which is named with its warning.
std::string other_settings_text(const lab::Plan& plan, std::span<const std::size_t> cells) {
  constexpr std::size_t kMostNamed = 3;
  if (cells.empty()) return {};
  std::vector<std::string> labels;
  for (const std::size_t cell : cells.first(std::min(cells.size(), kMostNamed))) {
    labels.push_back(lab::cell_label(plan.blank, cell));
  }
  if (cells.size() > kMostNamed)
    labels.push_back(fmt::format("and {} more", cells.size() - kMostNamed));
  return fmt::format(" (it also has a warning with {})", fmt::join(labels, "; "));
}

// What the given values are warned of is said elsewhere. A key gets one line, whatever the number
// of its settings.
void warn_of_settings(const Subject& subject, const lab::Plan& plan,
                      std::vector<std::string>& warnings) {
  const std::set<std::string> said = warning_texts(*subject.experiment.tuning);
  std::vector<TuningWarning> firsts;
  std::map<std::string, std::vector<std::size_t>> cells_of;
  for (std::size_t cell = 0; cell < plan.cases.size(); ++cell) {
    if (!plan.cases[cell] || plan.cases[cell]->tuning == subject.experiment.tuning) continue;
    for (const TuningWarning& warning : io::all_warnings(*plan.cases[cell]->tuning)) {
      if (said.contains(warning_text(warning))) continue;
      std::vector<std::size_t>& cells = cells_of[warning.key];
      if (cells.empty()) firsts.push_back(warning);
      if (cells.empty() || cells.back() != cell) cells.push_back(cell);
    }
  }
  for (const TuningWarning& warning : firsts) {
    const std::span<const std::size_t> cells = cells_of[warning.key];
    warnings.push_back(fmt::format("with {}: {}{}", lab::cell_label(plan.blank, cells.front()),
                                   warning_text(warning),
                                   other_settings_text(plan, cells.subspan(1))));
  }
}

}  // namespace

std::vector<std::string> given_warnings(const Subject& subject, const lab::Plan& plan) {
  std::set<std::string> unused = warning_texts(*subject.experiment.tuning);
  for (const std::optional<lab::RunSetup>& played : plan.cases) {
    if (!played || unused.empty()) continue;
    for (const std::string& text : warning_texts(*played->tuning)) unused.erase(text);
  }
  if (unused.empty()) return subject.warnings;
  // The line that counts a value's further warnings goes with them.
  for (const lab::Axis& axis : plan.blank.axes) unused.insert(axis.name + ": it also causes");
  std::vector<std::string> warnings = subject.warnings;
  for (const std::string& text : unused) {
    std::erase_if(warnings,
                  [&](const std::string& line) { return line.find(text) != std::string::npos; });
  }
  return warnings;
}

std::vector<std::string> loadout_warnings(const Tuning& defaults, const Tuning& tuning,
                                          const Setup& setup) {
  const Tunables before(defaults);
  const Tunables now(tuning);
  std::vector<std::string> warnings;
  for (const Tunable& tunable : now.all()) {
    const std::string& key = tunable.key;
    if (before.find(key) == nullptr || before.get(key) == now.get(key)) continue;
    if (const auto kind = lab::override_of(tuning, setup, key)) {
      warnings.push_back(lab::no_effect_text(key, gear_overrides_it("the loadout", *kind)));
    }
  }
  return warnings;
}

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
      warnings.push_back(lab::no_effect_text(key, override_cause(flags, *kind, key)));
    } else if (flags.drill && is_hidden_by_own_edge(plan, key)) {
      warnings.push_back(lab::no_effect_text(key, overrides_it("the weapon's own edge")));
    }
  }
  warn_of_bot(flags, subject, plan, keys, warnings);
  warn_of_settings(subject, plan, warnings);
  if (plan.blank.activity == lab::Activity::n_plus_two_drill && switches_n_plus_two_off(subject)) {
    warnings.push_back(lab::no_effect_text(
        kNPlusTwoKey, overrides_it(flags.n_plus_two ? "--n-plus-two" : "--window")));
  }
  return warnings;
}

}  // namespace plusone::cli
