#include "io/tuning/warnings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/look_names.hpp"
#include "sim/timing/windows.hpp"

namespace plusone::io {
namespace {

// One value can spoil every weapon, and a few of them say enough.
constexpr std::size_t kMostWarningsOfOneValue = 3;

std::string warning_at(const Place& place, const std::string& cause) {
  return Error(place, cause).what();
}

// A look that is left out is the entry's own name, and asks for no drawing in particular.
template <class Id, class Spec>
void warn_of_looks(std::string_view table_name, const plusone::Table<Id, Spec>& table,
                   std::span<const std::string_view> looks, std::vector<TuningWarning>& warnings) {
  for (const Spec& entry : table.entries) {
    if (entry.look == entry.name || std::ranges::find(looks, entry.look) != looks.end()) continue;
    warnings.push_back(
        {fmt::format("{}.{}.look", table_name, entry.name),
         "a plain drawing stands in for the " + unknown_name("look", entry.look, looks)});
  }
}

bool is_related(const TuningWarning& warning, const GivenValue& given) {
  return std::ranges::find(warning.related, given.key) != warning.related.end();
}

// The value of the warning's own key, or else the last related one, or else its entry's first.
const GivenValue* value_behind(const TuningWarning& warning, std::span<const TuningLayer> layers) {
  const std::string entry = warning.key.substr(0, warning.key.rfind('.') + 1);
  const GivenValue* own = nullptr;
  const GivenValue* related = nullptr;
  const GivenValue* in_entry = nullptr;
  for (const TuningLayer& layer : layers) {
    for (const GivenValue& given : layer.values) {
      if (given.key == warning.key) own = &given;
      if (is_related(warning, given)) related = &given;
      if (in_entry == nullptr && given.key.starts_with(entry)) in_entry = &given;
    }
  }
  if (own != nullptr) return own;
  return related != nullptr ? related : in_entry;
}

void warn_of_fighter(const Field& field, const FighterSetup& fighter, const Tuning& tuning,
                     std::vector<std::string>& messages) {
  const auto warn = [&](std::string_view key, const std::string& cause) {
    messages.push_back(warning_at(field.at(key).place(), cause));
  };
  const UnitSpec& unit = tuning.units[fighter.unit];
  if (fighter.hp && fighter.max_hp && *fighter.hp > *fighter.max_hp) {
    warn("max_hp", fmt::format("{} has no effect, as the higher \"hp\" makes the maximum {}",
                               *fighter.max_hp, *fighter.hp));
  }
  if (fighter.stamina && *fighter.stamina > unit.stamina) {
    warn("stamina", fmt::format("is above the {} of units.{}.stamina, so the maximum is {} too",
                                unit.stamina, unit.name, *fighter.stamina));
  }
  if (fighter.level != 1 && fighter.max_hp) warn("level", "has no effect beside \"max_hp\"");
  if (fighter.level != 1 && !fighter.max_hp && unit.hp_per_level == 0) {
    warn("level", fmt::format("has no effect, as units.{}.hp_per_level is 0", unit.name));
  }
  if (fighter.charged && !can_use(unit, tuning.skills[*fighter.charged])) {
    warn("charged", fmt::format("it cannot heal, as units.{}.heals is 0", unit.name));
  }
  if (fighter.second_weapon) return;
  const std::string needs_weapon = "has no effect without a \"second_weapon\"";
  if (fighter.second_mastery != kLowestRank) warn("second_mastery", needs_weapon);
  if (fighter.second_weapon_bonus != 0) warn("second_weapon_bonus", needs_weapon);
}

void warn_of_fighters(const Field& root, const Tuning& tuning, const Setup& setup,
                      std::vector<std::string>& messages) {
  if (const auto player = root.find("player")) {
    warn_of_fighter(*player, setup.fighters.front(), tuning, messages);
  }
  for (const Side side : every<Side>()) {
    const auto list = root.find(side == Side::enemy ? "enemies" : "allies");
    if (!list) continue;
    auto fighter = setup.fighters.begin();
    for (const Field& field : list->elements()) {
      fighter = std::ranges::find(fighter + 1, setup.fighters.end(), side, &FighterSetup::side);
      warn_of_fighter(field, *fighter, tuning, messages);
    }
  }
}

}  // namespace

std::vector<TuningWarning> all_warnings(const Tuning& tuning) {
  std::vector<TuningWarning> warnings = tuning_warnings(tuning);
  warn_of_looks("weapons", tuning.weapons, kWeaponLookNames, warnings);
  warn_of_looks("units", tuning.units, kUnitLookNames, warnings);
  warn_of_looks("quirks", tuning.quirks, kQuirkLookNames, warnings);
  warn_of_looks("routes", tuning.routes, kSceneryNames, warnings);
  return warnings;
}

std::vector<std::string> warning_messages(const Tuning& tuning,
                                          std::span<const TuningLayer> layers) {
  std::vector<std::string> messages;
  for (const TuningLayer& layer : layers)
    messages.insert(messages.end(), layer.warnings.begin(), layer.warnings.end());
  std::map<const GivenValue*, std::size_t> counts;
  std::vector<const GivenValue*> cut_short;
  for (const TuningWarning& warning : all_warnings(tuning)) {
    const GivenValue* given = value_behind(warning, layers);
    Place place = given != nullptr ? given->place() : Place{};
    place.key = warning.key;
    const std::size_t earlier = given != nullptr ? counts[given]++ : 0;
    const bool indirect = given != nullptr && is_related(warning, *given);
    const std::string cause = warning.cause + (indirect ? " (" + given->key + " is set here)" : "");
    if (earlier < kMostWarningsOfOneValue) messages.push_back(warning_at(place, cause));
    if (earlier == kMostWarningsOfOneValue) cut_short.push_back(given);
  }
  for (const GivenValue* given : cut_short) {
    const std::size_t rest = counts[given] - kMostWarningsOfOneValue;
    messages.push_back(
        warning_at(given->place(), "it also causes " + counted(rest, "more warning")));
  }
  return messages;
}

std::vector<std::string> scenario_warnings(const Field& root, const Tuning& tuning,
                                           const Setup& setup, Duration length) {
  std::vector<std::string> messages;
  warn_of_fighters(root, tuning, setup, messages);
  const FighterSetup& player = setup.fighters.front();
  const WeaponSpec& held = tuning.weapons[player.weapon_in_hand(tuning)];
  const WeaponSpec& spare = player.second_weapon ? tuning.weapons[*player.second_weapon] : held;
  if (tuning.n_plus_two.enabled && !allows_n_plus_two(tuning, held) &&
      !allows_n_plus_two(tuning, spare)) {
    messages.push_back(
        warning_at(root.find("player").value_or(root).place(),
                   fmt::format("N+2 is on, but needs a fast weapon, and the player's {} is not one",
                               held.name)));
  }
  if (const auto venue = root.find("venue"); venue && setup.journey) {
    messages.push_back(warning_at(venue->place(), "has no effect in an adventure"));
  }
  const auto late = std::ranges::find_if(
      setup.steps, [&](const Step& step) { return step.at && *step.at > kStart + length; });
  if (late != setup.steps.end()) {
    const auto index = static_cast<std::size_t>(late - setup.steps.begin());
    messages.push_back(warning_at(
        root.at("steps").elements()[index].at("at").place(),
        fmt::format("is after the run's end at {:g} s; raise \"seconds\"", to_seconds(length))));
  }
  return messages;
}

}  // namespace plusone::io
