// What bosses' quirks and families' weaknesses mean for a blow, as the fight stands.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

bool is_quirk_active(const Fight& fight, const Fighter& boss);

// The quirk has been announced and has not fired yet.
bool is_quirk_imminent(const Fighter& boss);

// When a timer, or the next weakness, will fire the quirk; else kNever.
Instant next_firing(const Fight& fight, const Fighter& boss);

// The share of health at which it fires next, if it is of that kind.
std::optional<double> next_health_level(const Fight& fight, const Fighter& boss);

// Summoning levels that a boss starts below never fire.
int levels_already_passed(const Fight& fight, const Fighter& boss);

// A foe's quirk makes this fighter's blows useless.
bool is_disarmed(const Fight& fight, const Fighter& fighter);

// Multiplies the weapon's damage against the target. Zero means that it cannot reach it.
double matchup(const Fight& fight, const WeaponSpec& weapon, const Fighter& target);

bool is_immune(const Fight& fight, const Blow& blow, const Fighter& target);

}  // namespace plusone
