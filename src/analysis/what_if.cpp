#include "analysis/what_if.hpp"

#include <algorithm>
#include <utility>

#include "analysis/judge.hpp"

namespace plusone::analysis {
namespace {

template <auto Part, auto Member>
bool copy_value(TimingValues& to, const TimingValues& from) {
  return std::exchange(to.*Part.*Member, from.*Part.*Member) != from.*Part.*Member;
}

struct TimingRule {
  std::string_view key;
  bool (*copy)(TimingValues&, const TimingValues&);
};

template <auto Member>
constexpr auto kOfNPlusOne = copy_value<&TimingValues::n_plus_one, Member>;
template <auto Member>
constexpr auto kOfNPlusTwo = copy_value<&TimingValues::n_plus_two, Member>;

// Going through Tunables would cost a millisecond for each set of values that attempts were made
// under, which a moving slider cannot spare. A test holds this list against every tunable.
constexpr std::array<TimingRule, 15> kTimingRules{{
    {"stun.focus_cap", copy_value<&TimingValues::stun, &StunRules::focus_cap>},
    {"critical.stun", copy_value<&TimingValues::critical, &CriticalRules::stun>},
    {"n_plus_one.enabled", kOfNPlusOne<&NPlusOneRules::enabled>},
    {"n_plus_one.start", kOfNPlusOne<&NPlusOneRules::start>},
    {"n_plus_one.end", kOfNPlusOne<&NPlusOneRules::end>},
    {"n_plus_one.late_grace", kOfNPlusOne<&NPlusOneRules::late_grace>},
    {"n_plus_one.perfect_tolerance", kOfNPlusOne<&NPlusOneRules::perfect_tolerance>},
    {"n_plus_one.rank_bonus", kOfNPlusOne<&NPlusOneRules::rank_bonus>},
    {"n_plus_one.mastery_bonus", kOfNPlusOne<&NPlusOneRules::mastery_bonus>},
    {"n_plus_two.enabled", kOfNPlusTwo<&NPlusTwoRules::enabled>},
    {"n_plus_two.first", kOfNPlusTwo<&NPlusTwoRules::first>},
    {"n_plus_two.second", kOfNPlusTwo<&NPlusTwoRules::second>},
    {"n_plus_two.tolerance", kOfNPlusTwo<&NPlusTwoRules::tolerance>},
    {"cue.green", copy_value<&TimingValues::cue, &CueRules::green>},
    {"cue.red", copy_value<&TimingValues::cue, &CueRules::red>},
}};

std::string stun_key(const WeaponSpec& weapon) {
  return "weapons." + weapon.name + ".stun";
}

std::string speed_class_key(const WeaponSpec& weapon) {
  return "weapons." + weapon.name + ".speed_class";
}

std::string focus_key(const UnitSpec& unit) {
  return "units." + unit.name + ".focus";
}

template <class Map, class T>
bool take_if_named(const Map& values, const std::string& name, T& value) {
  const auto found = values.find(name);
  return found != values.end() && std::exchange(value, found->second) != found->second;
}

}  // namespace

Changes::Changes(const Tuning& tuning, std::span<const std::string> keys)
    : rules_{tuning.stun, tuning.critical, tuning.n_plus_one, tuning.n_plus_two, tuning.cue} {
  const auto named = [keys](std::string_view key) {
    return std::ranges::find(keys, key) != keys.end();
  };
  for (const TimingRule& rule : kTimingRules) {
    if (named(rule.key)) copiers_.push_back(rule.copy);
  }
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    if (named(stun_key(weapon))) weapon_stuns_[weapon.name] = weapon.stun;
    if (named(speed_class_key(weapon))) speed_classes_[weapon.name] = weapon.speed_class;
  }
  for (const UnitSpec& unit : tuning.units.entries) {
    if (named(focus_key(unit))) unit_focuses_[unit.name] = unit.focus;
  }
}

std::vector<std::string> Changes::timing_keys(const Tuning& tuning) {
  std::vector<std::string> keys;
  keys.reserve(kTimingRules.size() + 2 * tuning.weapons.entries.size() +
               tuning.units.entries.size());
  for (const TimingRule& rule : kTimingRules) keys.emplace_back(rule.key);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    keys.push_back(stun_key(weapon));
    keys.push_back(speed_class_key(weapon));
  }
  for (const UnitSpec& unit : tuning.units.entries) keys.push_back(focus_key(unit));
  return keys;
}

TimingValues Changes::applied_to(const Trial& trial) const {
  TimingValues values = trial.values;
  apply(trial, values);
  return values;
}

bool Changes::alter_any(std::span<const Trial> trials) const {
  return std::ranges::any_of(trials, [this](const Trial& trial) {
    TimingValues values = trial.values;
    return apply(trial, values);
  });
}

bool Changes::apply(const Trial& trial, TimingValues& values) const {
  bool changed = false;
  for (const auto copy : copiers_) changed |= copy(values, rules_);
  changed |= take_if_named(weapon_stuns_, trial.weapon, values.weapon_stun);
  changed |= take_if_named(speed_classes_, trial.weapon, values.speed_class);
  changed |= take_if_named(unit_focuses_, trial.focus_unit, values.unit_focus);
  return changed;
}

Trials rejudge(std::span<const Trial> trials, const Changes& changes, Assumption assumption) {
  Judge judge;
  Trials judged(trials.begin(), trials.end());
  for (Trial& trial : judged) {
    const TimingValues values = changes.applied_to(trial);
    trial.attempt = judge.under(trial, values, assumption);
    trial.values = values;
  }
  return judged;
}

}  // namespace plusone::analysis
