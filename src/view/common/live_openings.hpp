// The openings that a fighter can still press for, which the bars show and the cue sounds. They
// follow from the fight's state alone, so they are right straight after a seek.
#pragma once

#include <vector>

#include "sim/combat/state/fight.hpp"

namespace plusone::view {

// The fighter's open N+1 attempt, with the window that its held skill would get.
std::optional<Attempt> live_attempt(const Fight& fight, const Fighter& fighter);

// That attempt, and the declared openings that are under way or in sight, the soonest first. One
// whose blow is on its way has the press that the blow will find, and that press's timing as its
// verdict.
std::vector<Attempt> live_openings(const Fight& fight, const Fighter& fighter);

}  // namespace plusone::view
