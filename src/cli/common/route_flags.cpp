#include "cli/common/route_flags.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "meta/adventure/progress.hpp"

namespace plusone::cli {
namespace {

int wave_from(std::string_view given, const RouteSpec& route, Length length) {
  const int waves = route.waves[length];
  if (same_but_for_case(given, "boss")) return waves + 1;
  const int wave = parse_number<int>(given).value_or(0);
  if (wave >= 1 && wave <= waves) return wave;
  throw Error(fmt::format(R"(--wave: "{}" is not "boss" or a wave of {} ({}), 1 to {})",
                          printable(given), route.name, name_of(length), waves));
}

}  // namespace

void declare_route_flags(CLI::App& flags, RouteFlags& trip, const std::string& group) {
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    return flags.add_option(name, value, help)->type_name(type)->group(group);
  };
  add("--route", trip.route, "NAME", "A route, such as pine_vale");
  add("--length", trip.length, "short|medium|long", "Its length");
  add("--wave", trip.wave, "N|boss", "Where to start (default 1)");
  add("--weapon", trip.weapon, "NAME", "The weapon in hand (default sword)");
  add("--second-weapon", trip.second_weapon, "NAME",
      "The one to swap to (default spear; with --weapon, none)");
  add("--armor", trip.armor, "RATING", "minimal, low (default), medium, high or extreme");
  add("--effect", trip.effect, "NAME", "The armor's effect (default none)");
  add("--level", trip.level, "N", "The hero's level (default 1)")
      ->check(CLI::Range(1, kHighestLevel));
}

Journey journey_from(const RouteFlags& trip, const Tuning& tuning) {
  Journey journey;
  if (trip.route) journey.route = flag_choice<RouteId>("route", *trip.route, tuning.routes.names());
  if (trip.length) journey.length = flag_choice<Length>("length", *trip.length, kNamesOf<Length>);
  if (trip.wave) {
    journey.first_wave = wave_from(*trip.wave, tuning.routes[journey.route], journey.length);
  }
  return journey;
}

Loadout loadout_from(const RouteFlags& trip, const Tuning& tuning) {
  Loadout loadout = loadout_of(tuning, {});
  const std::vector<std::string> weapons = tuning.weapons.names();
  if (trip.weapon) loadout.weapons.fill(flag_choice<WeaponId>("weapon", *trip.weapon, weapons));
  if (trip.second_weapon) {
    loadout.weapons[1] = flag_choice<WeaponId>("weapon", *trip.second_weapon, weapons);
  }
  if (trip.armor) {
    loadout.armor.rating = flag_choice<Rating>("armor rating", *trip.armor, kNamesOf<Rating>);
  }
  if (trip.effect && !same_but_for_case(*trip.effect, "none")) {
    loadout.armor.effect =
        flag_choice<EffectId>("armor effect", *trip.effect, tuning.effects.names());
  }
  loadout.level = trip.level.value_or(loadout.level);
  return loadout;
}

}  // namespace plusone::cli
