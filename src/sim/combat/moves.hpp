// A move from its startup to its effect.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Pays for the move and starts it. Any technique but `ordinary` takes effect at once.
void begin_move(const FightContext& context, Fighter& fighter, const Press& press,
                Technique technique, const Fighter* target);

// Ends the startup with the move's effect.
void take_effect(const FightContext& context, Fighter& fighter);

// Attacks of the current chain that have landed or are flying.
int attacks_made(const Fight& fight, const Fighter& fighter);

}  // namespace plusone
