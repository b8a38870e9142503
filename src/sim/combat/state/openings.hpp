// Who has which declared window, and the openings that are under way or in sight.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Whether the window is enabled, and this fighter's.
bool has_window(const Fighter& fighter, const WindowSpec& window);

// The moment that opens windows.
struct Anchoring {
  WindowAnchor anchor{};
  OpeningCause cause;
  // The other party to the blow, or for a charge the foe in focus.
  FighterId other{};
  Instant at;
  Duration span{};
  bool critical{};
};

// The opening that this moment gives the fighter, if it gives one. `after` is left to the caller.
std::optional<Attempt> opening_at(const Fight& fight, const Fighter& fighter, WindowId id,
                                  const Anchoring& moment);

// For the skill that the fighter holds, at the moment when it is full.
Anchoring charge_anchoring(const Fight& fight, const Fighter& fighter);

OpeningCause cause_of(const Fight& fight, const Blow& blow);

// A settled attempt as one opening for each window that it had. Only a finisher can have several:
// N+1's, and one for each part of N+2 that came up.
std::vector<Attempt> openings_in(const Tuning& tuning, const Attempt& attempt);

// An opening whose anchor is still to come, as the screen shows it.
struct ComingOpening {
  Attempt attempt;
  // When its blow was begun or loosed, or its charge started, which tells it from the next.
  Instant since;
};

// The openings that the fighter will have if the blows on their way to it arrive, and if the skill
// that it holds finishes charging.
std::vector<ComingOpening> coming_openings(const Fight& fight, const Fighter& fighter);

}  // namespace plusone
