// Announces and fires quirks, and runs their parts.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

Instant next_quirk_moment(const Fight& fight, const Fighter& boss);

// Does all that is due. It may add fighters, so hold no reference to one across it.
void run_quirks(const FightContext& context);

}  // namespace plusone
