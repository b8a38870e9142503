#include "support/journeys.hpp"

#include <cmath>

#include "support/shipped.hpp"

namespace plusone::test {
namespace {

int hp_lost_in(const Events& events) {
  int lost = 0;
  for (const Event& event : events) {
    const auto* hit = event.as<Hit>();
    if (hit && hit->target == kPlayer) lost += hit->damage;
    const auto* changed = event.as<VitalsChanged>();
    if (changed && changed->who == kPlayer) lost += std::max(0, -changed->hp);
  }
  return lost;
}

}  // namespace

const std::vector<Trip>& shipped_trips() {
  using enum Rating;
  static const std::vector<Trip> trips{
      {"meadow_path", 1, {"sword", "mace", extreme}, {"sword", "mace", low}},
      {"pine_vale", 2, {"spear", "sword", low}, {"bow", "sword", low}},
      {"dark_forest", 4, {"sword", "mace", medium, "reflection"}, {"dagger", "spear", medium}},
      {"mountain_pass", 5, {"sword", "bow", medium}, {"sword", "spear", medium}},
      {"crystal_caves", 6, {"crossbow", "sword", extreme}, {"crossbow", "sword", medium}},
      {"frozen_tundra", 8, {"sword", "wand", high}, {"sword", "bow", high}},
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

Outing measure_outing(const SharedTuning& tuning, Setup setup, int runs) {
  using namespace std::chrono_literals;
  Outing outing;
  double squares = 0;
  Events events;
  for (int run = 1; run <= runs; ++run) {
    setup.seed = static_cast<std::uint64_t>(run);
    Match match(tuning, setup);
    events.clear();
    while (!match.over() && match.now() < kStart + 1h) {
      match.play_until(march_destination(match.fight()).value_or(match.now()) + 1s, events);
      outing.seconds += 1.0 / runs;
    }
    const double lost = hp_lost_in(events);
    outing.wins.count(match.fight().winner == Side::player);
    outing.hp_lost += lost / runs;
    squares += lost * lost / runs;
  }
  outing.hp_lost_error = std::sqrt((squares - outing.hp_lost * outing.hp_lost) / (runs - 1));
  return outing;
}

}  // namespace plusone::test
