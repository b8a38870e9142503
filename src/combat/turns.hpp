#pragma once

#include "combat/bout.hpp"

namespace plusone {

// Everyone recovers stamina and bleeds, and the next turn begins.
void end_turn(const Bout& bout);

}  // namespace plusone
