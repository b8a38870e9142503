// The only ways to change a fight. Each appends what happened to `events`.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Plays all that is due up to and including `time`. Slicing the calls changes nothing.
void advance_to(Fight& fight, Instant time, Events& events);

// Gives an order at `fight.now`. One that cannot be obeyed does nothing.
void give(Fight& fight, const Order& order, Events& events);

// Tells of an order that will be given at the fight's next moment. The blows of an instant come
// before its orders, and yet a press at an incoming window's last instant is inside it.
void foretell(Fight& fight, const Order& order, Instant at);

// The tuning must hold every entry of the old one, in the same place.
void retune(Fight& fight, SharedTuning tuning, Events& events);

// Changes a fighter's weapon, traits and assists. Its unit, side and state stay.
void refit(Fight& fight, FighterId who, const FighterSetup& setup, Events& events);

// An adventure's two doors into its fight.
void begin_wave(Fight& fight, const WaveBegan& wave, std::span<const Arrived> arrivals,
                Events& events);
void begin_rest(Fight& fight, Events& events);

// Settles the attempts that are still open, for a fight that stops here.
void conclude(Fight& fight, Events& events);

}  // namespace plusone
