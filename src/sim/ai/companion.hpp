// The mind of a companion. It needs no plan, as nothing can threaten it.
#pragma once

#include "sim/ai/memory.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone {

// One that does damage goes for the foe in the player's focus. Otherwise it keeps behind the
// player.
Commands accompany(const Fight& fight, const Fighter& self);

}  // namespace plusone
