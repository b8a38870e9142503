// Shows a recorded fight from its stored events alone, for when today's rules would play it
// differently. Start from the recorded setup, and do not mix these with the referee's calls.
// What no event tells is left out: presses that wait, the dice, and timers that nothing draws.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Moves the clock forward without applying any rule.
void coast_to(Fight& fight, Instant time);

// False only for an event from a damaged recording.
bool is_about_known_fighters(const Fight& fight, const Event& event);

// Coasts to the event and makes the fight show it. One that names an unknown fighter is skipped.
// Call coast_to after the last event of an instant, and not between its events.
void reenact(Fight& fight, const Event& event);

// What a recording holds as inputs. A player's order is reenacted as an event.
void reenact_retune(Fight& fight, SharedTuning tuning);
void reenact_refit(Fight& fight, FighterId who, const FighterSetup& setup);

}  // namespace plusone
