// What a key does: act now, wait its turn, or nothing.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Whether another attack press would join the chain. None is kept beyond the finisher.
bool chain_has_room(const Fight& fight, const Fighter& fighter);

void press(const FightContext& context, Fighter& fighter, const Press& press);

// Starts the next waiting move if the fighter is able to.
void carry_out_waiting(const FightContext& context, Fighter& fighter);

}  // namespace plusone
