#include "support/journeys.hpp"

#include "support/shipped.hpp"

namespace plusone::test {

const std::vector<Trip>& shipped_trips() {
  using enum Rating;
  static const std::vector<Trip> trips{
      {"meadow_path", 1, {"sword", "mace", extreme}, {"sword", "mace", low}},
      {"pine_vale", 2, {"spear", "sword", low}, {"bow", "sword", low}},
      {"dark_forest", 4, {"sword", "mace", medium, "reflection"}, {"spear", "spear", medium}},
      {"mountain_pass", 5, {"bow", "bow", medium}, {"spear", "spear", medium}},
      {"crystal_caves", 6, {"crossbow", "sword", extreme}, {"crossbow", "sword", medium}},
      {"frozen_tundra", 8, {"wand", "wand", high}, {"bow", "bow", high}},
      {"volcano_core", 9, {"sword", "spear", high, "regeneration"}, {"sword", "spear", high}}};
  return trips;
}

Setup trip_setup(const Tuning& tuning, const Trip& trip, const Gear& gear, Length length) {
  const Loadout loadout{.weapons = {weapon_named(gear.weapon), weapon_named(gear.second_weapon)},
                        .armor = {gear.rating, tuning.effects.find(gear.effect)},
                        .level = trip.level};
  Setup setup = adventure_setup(equipped_hero(tuning, loadout),
                                {tuning.routes.find(trip.route).value(), length}, 1);
  setup.bot = default_bot(tuning);
  return setup;
}

Setup boss_setup(const Tuning& tuning, const Trip& trip, const Gear& gear) {
  Setup setup = trip_setup(tuning, trip, gear, Length::short_route);
  Journey& journey = setup.journey.value();
  journey.first_wave = tuning.routes[journey.route].waves[journey.length] + 1;
  return setup;
}

}  // namespace plusone::test
