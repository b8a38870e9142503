#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Everyone recovers stamina and bleeds, and the next turn begins.
void end_turn(const FightContext& context);

}  // namespace plusone
