#include "sim/rules/defense.hpp"

#include <algorithm>
#include <numeric>

namespace plusone {

ArmorClass armor_class_of(const Tuning& tuning, const Armor& armor) {
  const int sum = std::accumulate(armor.items.begin(), armor.items.end(), 0);
  for (const ArmorClass weight : {ArmorClass::heavy, ArmorClass::medium, ArmorClass::light}) {
    if (sum >= tuning.armor.from[weight]) return weight;
  }
  return ArmorClass::unarmored;
}

int stamina_penalty(const Tuning& tuning, int stamina, int max_stamina) {
  if (stamina <= 0) return tuning.stamina.empty_penalty;
  const double left = static_cast<double>(stamina) / max_stamina;
  for (const StaminaBand& band : tuning.stamina.bands) {
    if (left >= band.from) return band.penalty;
  }
  return tuning.stamina.bands.back().penalty;
}

std::optional<Guard> choose_guard(const Tuning& tuning, const Defender& defender,
                                  Delivery delivery) {
  const auto guard = [&](Outcome way, int skill) {
    return Guard{way, std::clamp(skill + defender.stamina_penalty, 0, tuning.defense.cap)};
  };
  const int arms = tuning.wounds.skill[defender.arms];
  const Guard dodge =
      guard(Outcome::dodge, defender.dodge + tuning.armor.dodge[defender.armor_class]);
  const Guard parry = guard(Outcome::parry, defender.parry + arms);
  const bool can_parry = defender.parry > 0 && delivery == Delivery::melee;

  if (defender.armor_class <= ArmorClass::light) {
    return can_parry && dodge.skill < tuning.defense.parry_below ? parry : dodge;
  }
  if (defender.block > 0) return guard(Outcome::block, defender.block + arms);
  if (can_parry) return parry;
  if (defender.armor_class == ArmorClass::heavy) return std::nullopt;
  return dodge;
}

}  // namespace plusone
