#include "analysis/lab/overrides.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "analysis/lab/cautions.hpp"

namespace plusone::lab {
namespace {

// `field` is the part of a key that follows the unit's name.
std::optional<Override> override_by(const FighterSetup& fighter, const UnitSpec& unit,
                                    std::string_view field) {
  for (const Location location : every<Location>()) {
    if (fighter.armor[location] && field == fmt::format("armor.{}", name_of(location))) {
      return Override::armor;
    }
  }
  // A unit's dice are those of its own weapon, so with them that key still says which it is.
  if (field == "weapon" && fighter.weapon && !unit.dice) return Override::weapon;
  const bool has_own_weapon =
      fighter.weapon.value_or(unit.weapon) == unit.weapon || fighter.second_weapon == unit.weapon;
  if (field == "dice" && !has_own_weapon) return Override::weapon;
  const std::array<std::pair<std::string_view, bool>, 8> others{
      {{"hp", fighter.max_hp.has_value()},
       {"hp_per_level", fighter.max_hp.has_value()},
       {"focus", fighter.focus.has_value()},
       {"will", fighter.will.has_value()},
       {"strength", fighter.strength.has_value()},
       {"critical", fighter.critical.has_value()},
       {"tier", fighter.ai.has_value()},
       {"pattern", fighter.pattern.has_value()}}};
  for (const auto& [name, given] : others) {
    if (given && field == name) return Override::other;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Override> override_of(const Tuning& tuning, const Setup& setup,
                                    std::string_view key) {
  std::optional<Override> found;
  for (const FighterSetup& fighter : setup.fighters) {
    const UnitSpec& unit = tuning.units[fighter.unit];
    const std::string group = fmt::format("units.{}.", unit.name);
    if (!key.starts_with(group)) continue;
    found = override_by(fighter, unit, key.substr(group.size()));
    if (!found) break;
  }
  return found;
}

std::vector<std::string> override_warnings(std::string_view file, const io::Scenario& scenario,
                                           std::span<const io::TuningLayer> layers) {
  std::vector<std::string> warnings;
  for (const io::TuningLayer& layer : layers) {
    for (const io::GivenValue& given : layer.values) {
      if (!override_of(*scenario.tuning, scenario.setup, given.key)) continue;
      warnings.push_back(
          fmt::format("{}: {}", file, no_effect_text(given.key, "the scenario overrides it")));
    }
  }
  return warnings;
}

}  // namespace plusone::lab
