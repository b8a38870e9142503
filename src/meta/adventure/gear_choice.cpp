#include "meta/adventure/gear_choice.hpp"

#include <algorithm>

#include "sim/rules/defense.hpp"

namespace plusone {
namespace {

bool armor_answers(const Tuning& tuning, const ArmorPiece& armor, const QuirkSpec& quirk) {
  const bool heavy =
      armor_class_of(tuning, tuning.adventure.armor[armor.rating]) == ArmorClass::heavy;
  return (quirk.answer_heavy_armor && heavy) ||
         (quirk.answer_effect && quirk.answer_effect == armor.effect);
}

}  // namespace

bool answers(const Tuning& tuning, const Loadout& loadout, const QuirkSpec& quirk) {
  return armor_answers(tuning, loadout.armor, quirk) ||
         std::ranges::any_of(loadout.weapons, [&](WeaponId id) {
           return is_kind(tuning.weapons[id], quirk.answer);
         });
}

Progress equipped_for(const Tuning& tuning, RouteId route, Progress progress) {
  const RouteSpec& spec = tuning.routes[route];
  const auto quirk = tuning.units[spec.boss].quirk;
  progress.worn = std::ranges::max(progress.inventory, {}, [&](const OwnedArmor& armor) {
    return std::pair(armor.rating, quirk && armor_answers(tuning, piece_of(tuning, armor),
                                                          tuning.quirks[*quirk]));
  });

  const auto merit = [&](const WeaponSpec& weapon) {
    return std::pair(quirk && is_kind(weapon, tuning.quirks[*quirk].answer),
                     std::ranges::count_if(spec.families, [&](Family family) {
                       return is_kind(weapon, tuning.families[family].weak_to);
                     }));
  };
  const auto carried = loadout_of(tuning, progress).weapons;
  const WeaponSpec* reserve = &tuning.weapons[carried[1]];
  for (const WeaponId id : tuning.weapons.ids()) {
    const WeaponSpec& weapon = tuning.weapons[id];
    if (weapon.playable && id != carried[0] && merit(weapon) > merit(*reserve)) reserve = &weapon;
  }
  progress.weapons[1] = reserve->name;
  return progress;
}

}  // namespace plusone
