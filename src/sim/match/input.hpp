// All that reaches a session from outside. With the start, these decide every event.
#pragma once

#include <variant>

#include "sim/match/lag.hpp"
#include "sim/match/setup.hpp"

namespace plusone {

struct Retune {
  SharedTuning tuning;
};

// Changes a fighter's weapon, traits and assists in the running fight.
struct Refit {
  FighterId who{};
  FighterSetup setup;
};

// Starts a new match under the tuning in force. The clock returns to zero.
struct Reset {
  Setup setup;
};

struct SaveState {};

// Returns to the saved match and its clock, if there is one. The tuning in force stays, so that
// one moment can be tried under several values.
struct RestoreState {};

// How fast the fight's clock runs against the player's; zero while paused or stepping. It changes
// no event, but statistics keep attempts at other speeds apart.
struct SetSpeed {
  double speed = 1;
};

// Settles the attempts that are still open, at the end of a scripted run.
struct Conclude {};

// From now on only orders from outside move the player: the bot and the script's steps are gone.
struct TakeOver {};

// The lag that the player's presses are corrected for. Their times already allow for it, so it
// changes no event.
struct SetLag {
  Lag lag;
};

using Input = std::variant<Order, Retune, Refit, Reset, SaveState, RestoreState, SetSpeed, Conclude,
                           TakeOver, SetLag>;

struct TimedInput {
  Instant at;
  Input input;
};

}  // namespace plusone
