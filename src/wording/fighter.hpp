// A fighter's armor, breath and wounds in words.
#pragma once

#include <string>

#include "sim/combat/state/fight.hpp"

namespace plusone {

// "Midweight". No weight shares a word with a rating.
std::string armor_class_text(ArmorClass armor_class);
// "High armor · Midweight", or only the weight for armor that has no rating.
std::string armor_text(const Fight& fight, const Fighter& fighter);
// "Blocks 50%", with the chance against shots where that is another.
std::string guard_text(const Fight& fight, const Fighter& fighter);
// The name of its stamina band: "Fresh", "Winded".
std::string breath_text(const Fight& fight, const Fighter& fighter);
// What its wound there does to it now: "Speed −35%". Empty without a wound.
std::string wound_effect_text(const Fight& fight, const Fighter& fighter, Location location);
// What an armor's effect does within one fight. Empty if it acts only between fights.
std::string effect_text(const EffectSpec& effect);

}  // namespace plusone
