// Handing the player's fighter to a person, from whatever moved it before.
#pragma once

#include <vector>

#include "sim/combat/state/fight.hpp"
#include "sim/match/input.hpp"

namespace plusone {

// For a running fight. A fighter's own `ai` is part of its setup, so a refit dismisses it.
std::vector<Input> take_over_inputs(const Fight& fight);

// For the same match from its start: without a bot, an `ai` or steps for the player.
Setup played_by_hand(Setup setup);

}  // namespace plusone
