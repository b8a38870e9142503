// Shows a recorded fight from its stored events alone, for when today's rules would play it
// differently. Start from the recorded setup, and do not mix these with the referee's calls.
#pragma once

#include "combat/fight.hpp"

namespace plusone {

// Moves the clock forward without applying any rule.
void coast_to(Fight& fight, Instant time);

// False only for an event from a damaged recording.
bool is_about_known_fighters(const Fight& fight, const Event& event);

// Coasts to the event and makes the fight show it. One that names an unknown fighter is skipped.
void reenact(Fight& fight, const Event& event);

}  // namespace plusone
