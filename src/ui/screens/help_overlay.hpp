#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// The combo in three steps and every key of this fight's player, over the whole window.
// Returns whether a click has put it away.
bool draw_help(const Bindings& bindings, const Fight& fight);

}  // namespace plusone::ui
