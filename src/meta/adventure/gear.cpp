#include "meta/adventure/gear.hpp"

#include "meta/camp/camp.hpp"

#include <algorithm>

#include "meta/camp/party.hpp"

namespace plusone {

FighterSetup equipped_hero(const Tuning& tuning, const Loadout& loadout) {
  FighterSetup hero{.unit = tuning.units.find(kHeroUnit).value(),
                    .side = Side::player,
                    .weapon = loadout.weapons[0],
                    .level = loadout.level,
                    .armor_effect = loadout.armor.effect,
                    .ranks = loadout.ranks,
                    .mastery = loadout.mastery[0],
                    .second_mastery = loadout.mastery[1],
                    .weapon_bonus = weapon_bonus(tuning, loadout.weapon_levels[0]),
                    .second_weapon_bonus = weapon_bonus(tuning, loadout.weapon_levels[1])};
  if (loadout.weapons[1] != loadout.weapons[0]) hero.second_weapon = loadout.weapons[1];
  for (const Location location : every<Location>()) {
    hero.armor[location] = tuning.adventure.armor[loadout.armor.rating][location];
  }
  return hero;
}

Setup adventure_setup(const Tuning& tuning, const Loadout& loadout, const Journey& journey) {
  Setup setup = adventure_setup(equipped_hero(tuning, loadout), journey, Setup{}.seed);
  std::ranges::copy(companions(tuning, loadout.gnomes), std::back_inserter(setup.fighters));
  return setup;
}

}  // namespace plusone
