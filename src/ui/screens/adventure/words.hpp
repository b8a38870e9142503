// The terms of adventures in words and colours.
#pragma once

#include <string>

#include "meta/adventure/spoils.hpp"
#include "ui/kit/theme.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {

// "Medium armor · Evasion".
std::string armor_title(const Tuning& tuning, const OwnedArmor& armor);

// All that the effect does, with the parts that count only on a route.
std::string journey_effect_text(const EffectSpec& effect);

// "restored state, slow motion".
std::string assists_text(const RunAssists& assists);

ImU32 rating_colour(Rating rating);
ImU32 route_colour(RouteId route);
// For a damage multiplier.
ImU32 matchup_colour(double factor);

// The quirk's rule of thumb, as "Roughly: ×2 the time". Empty if it costs this loadout nothing.
std::string quirk_cost_text(const QuirkSpec& quirk, bool answered);

}  // namespace plusone::ui
