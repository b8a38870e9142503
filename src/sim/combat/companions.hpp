// What a companion does in a fight (see Aid).
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Its blow takes HP and nothing else: it leaves stuns, stances, meters and dice as they are, and is
// pulled if it would kill the target of the player's combo. So it can never cost a window.
void strike_as_companion(const FightContext& context, const Blow& blow, Fighter& target);
bool would_pull_blow(const Fight& fight, const Fighter& self, const Fighter& target);

// kNever for a fighter that does not heal, and once the fight is over.
Instant next_heal(const Fight& fight, const Fighter& fighter);
void heal_if_due(const FightContext& context, Fighter& fighter);

}  // namespace plusone
