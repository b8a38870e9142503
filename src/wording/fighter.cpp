#include "wording/fighter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone {
namespace {

std::string_view guard_verb(Outcome way) {
  if (way == Outcome::dodge) return "Dodges";
  return way == Outcome::block ? "Blocks" : "Parries";
}

// A fighter keeps only its armor's values, so this is the one rating that has them, if one has.
std::optional<Rating> worn_rating(const Fight& fight, const Fighter& fighter) {
  const auto& worn = fighter.setup.armor.items;
  std::optional<Rating> found;
  for (const Rating rating : every<Rating>()) {
    const auto& values = fight.tuning->adventure.armor[rating].items;
    if (!std::equal(worn.begin(), worn.end(), values.begin())) continue;
    if (found) return std::nullopt;
    found = rating;
  }
  return found;
}

}  // namespace

std::string armor_class_text(ArmorClass armor_class) {
  constexpr EnumArray<ArmorClass, std::string_view> kWeights{
      {"Unarmored", "Lightweight", "Midweight", "Heavyweight"}};
  return std::string(kWeights[armor_class]);
}

std::string armor_text(const Fight& fight, const Fighter& fighter) {
  const ArmorClass weight = fight.armor_class(fighter);
  const std::optional<Rating> rating = worn_rating(fight, fighter);
  if (!rating) return armor_class_text(weight);
  const std::string title = display_name(name_of(*rating)) + " armor";
  return weight == ArmorClass::unarmored ? title : title + " · " + armor_class_text(weight);
}

std::string guard_text(const Fight& fight, const Fighter& fighter) {
  const auto melee = fight.guard(fighter, Delivery::melee);
  const auto shots = fight.guard(fighter, Delivery::projectile);
  if (!melee) return "Avoids no blow";
  std::string text = fmt::format("{} {}%", guard_verb(melee->way), melee->skill);
  if (shots != melee) text += fmt::format(", shots {}%", shots ? shots->skill : 0);
  return text;
}

std::string breath_text(const Fight& fight, const Fighter& fighter) {
  constexpr auto kBandNames = name_list("Fresh", "Winded", "Tired", "Exhausted");
  if (fighter.stamina <= 0) return "Spent";
  const auto& bands = fight.tuning->stamina.bands;
  std::size_t band = 0;
  while (band + 1 < bands.size() && bands[band].penalty != fight.defense_penalty(fighter)) ++band;
  return std::string(kBandNames.at(band));
}

std::string wound_effect_text(const Fight& fight, const Fighter& fighter, Location location) {
  const Wound wound = fighter.wounds[location];
  const WoundRules& rules = fight.tuning->wounds;
  if (wound == Wound::none) return "";
  switch (location) {
    case Location::head: return "Focus " + with_sign(rules.focus[wound]);
    case Location::arms: return "Block, parry " + with_sign(rules.skill[wound]);
    case Location::legs: return "Speed " + with_sign(100 * rules.movement[wound]) + "%";
    case Location::torso: break;
  }
  if (fighter.bleeding_turns == 0) return "Bleeding has stopped";
  return fmt::format("Bleeds {} HP a turn", rules.bleeding[wound]);
}

std::string effect_text(const EffectSpec& effect) {
  std::string text;
  const auto add = [&text](bool applies, const std::string& sentence) {
    if (applies) text += (text.empty() ? "" : " ") + sentence;
  };
  add(effect.reflect_chance > 0,
      fmt::format("{} of the hits on you return {} of their damage.",
                  tuned_percent(effect.reflect_chance), tuned_percent(effect.reflect_share)));
  add(effect.evade_chance > 0, tuned_percent(effect.evade_chance) + " of blows pass you by.");
  add(effect.resists != Family::none,
      fmt::format("{} less damage from {}.", tuned_percent(effect.resistance),
                  name_of(effect.resists)));
  add(effect.burn < 1, tuned_percent(1 - effect.burn) + " less damage from burning.");
  add(effect.haste > 0, fmt::format("{} faster for {:.3g} s after you are hurt.",
                                    tuned_percent(effect.haste), to_seconds(effect.haste_lasts)));
  add(effect.shielded_hits > 0,
      effect.shielded_hits == 1
          ? "The first hit on you does no damage."
          : fmt::format("The first {} hits on you do no damage.", effect.shielded_hits));
  add(effect.kill_heal > 0,
      fmt::format("A kill heals {} HP, up to {} in all.", effect.kill_heal, effect.kill_heal_cap));
  return text;
}

}  // namespace plusone
