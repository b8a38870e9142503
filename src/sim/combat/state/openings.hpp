// Who has which declared window, and the openings that are under way or in sight.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Whether the window is enabled, and this fighter's.
inline bool has_window(const Tuning& tuning, const Fighter& fighter, const WindowSpec& window) {
  if (!window.enabled || fighter.is_companion()) return false;
  if (window.who == WindowOwner::player) return fighter.id == kPlayer;
  if (window.who == WindowOwner::owners) {
    const std::optional<Move> key = single_move(*window.press);
    return !key || has_skill(tuning.units[fighter.setup.unit], *key);
  }
  return window.who == WindowOwner::everyone || single_unit(window.who) == fighter.setup.unit;
}

// Whether this key is the one that the window asks for. A reflex is not "any skill".
inline bool is_key_of(const Tuning& tuning, const WindowSpec& window, Move move) {
  return matches(*window.press, move) &&
         (window.press != MoveFilter::skill || !tuning.skills[move].reflex);
}

// The moment that opens windows.
struct Anchoring {
  WindowAnchor anchor{};
  OpeningCause cause;
  // The other party to the blow, or for a charge the foe in focus.
  FighterId other{};
  Instant at;
  Duration span{};
  bool critical{};
  // Of an incoming blow.
  BlowClass blow{};
};

// Whether the moment opens this window for the fighter, provided that its span leaves one.
inline bool opens(const Tuning& tuning, const Fighter& fighter, const WindowSpec& window,
                  const Anchoring& moment) {
  return window.anchor == moment.anchor && window.is_against(moment.blow) &&
         matches(window.on, moment.cause.move, moment.cause.finisher) &&
         has_window(tuning, fighter, window);
}

// The opening that this moment gives the fighter, if it gives one. `after` is left to the caller.
std::optional<Attempt> opening_at(const Fight& fight, const Fighter& fighter, WindowId id,
                                  const Anchoring& moment);

// For the skill that the fighter holds, at the moment when it is full.
Anchoring charge_anchoring(const Fight& fight, const Fighter& fighter);

Anchoring incoming_anchoring(const Fight& fight, const Blow& blow, Instant arrives);

// A settled attempt as one opening for each window that it had. Only a finisher can have several:
// N+1's, and one for each part of N+2 that came up.
std::vector<Attempt> openings_in(const Tuning& tuning, const Attempt& attempt);

// A blow in its startup or in flight.
struct ComingBlow {
  Anchoring moment;
  // When its move began, which tells it from the next.
  Instant since;
};

// Whether a blow in its startup will reach the victim, if both stay where they are.
bool is_coming_at(const Fight& fight, const Fighter& striker, const Fighter& victim);
ComingBlow coming_blow(const Fight& fight, const Fighter& striker, const Fighter& victim);
ComingBlow coming_blow(const Fight& fight, const Projectile& shot);

// Replaces the contents of `blows`, so that a caller who keeps it allocates nothing.
void find_blows_at(const Fight& fight, const Fighter& victim, std::vector<ComingBlow>& blows);

// Whether a press now would be inside this window of a blow that is on its way.
bool is_in_time_for_a_blow(const Fight& fight, const Fighter& fighter, WindowId id);

// An opening whose anchor is still to come, as the screen shows it.
struct ComingOpening {
  Attempt attempt;
  // When its blow was begun or its charge started, which tells it from the next.
  Instant since;
};

// The openings that the fighter will have if the blows on their way to it arrive, and if the skill
// that it holds finishes charging.
std::vector<ComingOpening> coming_openings(const Fight& fight, const Fighter& fighter);

}  // namespace plusone
