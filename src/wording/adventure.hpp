// The terms of adventures in words.
#pragma once

#include <string>

#include "meta/adventure/spoils.hpp"

namespace plusone {

// "Medium armor · Evasion".
std::string armor_title(const Tuning& tuning, const OwnedArmor& armor);

// All that the effect does, with the parts that count only on a route.
std::string journey_effect_text(const EffectSpec& effect);

// "restored state, slow motion".
std::string assists_text(const RunAssists& assists);

// The quirk's rule of thumb, as "Roughly: ×2 the time". Empty if it costs this loadout nothing.
std::string quirk_cost_text(const QuirkSpec& quirk, bool answered);

}  // namespace plusone
