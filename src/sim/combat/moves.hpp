// A move from its startup to its effect.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Pays for the move and starts it. Any technique but `ordinary` takes effect at once.
void begin_move(const FightContext& context, Fighter& fighter, const Intent& intent,
                Technique technique, const Fighter* target);

// Ends the wind-up: the fighter turns to its target, and goes after it.
void commit_to_move(const FightContext& context, Fighter& fighter);

// Null if that foe has fallen.
const Fighter* earned_target(const Fight& fight, const Fighter& fighter, const EarnedMove& earned);
void make_earned_move(const FightContext& context, Fighter& fighter, const EarnedMove& earned);

// Ends the startup with the move's effect.
void take_effect(const FightContext& context, Fighter& fighter);

// Attacks of the current chain that have landed or are flying.
int attacks_made(const Fight& fight, const Fighter& fighter);

// How many of its chain come before an attack that begins now.
int place_in_chain(const Fight& fight, const Fighter& fighter, Technique technique);

// Whether a move that strikes no blow counts in the combo all the same, as an extension does.
bool joins_combo_unstruck(const Fighter& fighter, Technique technique);

}  // namespace plusone
