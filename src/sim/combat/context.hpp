#pragma once

#include <utility>

#include "sim/combat/state/fight.hpp"

namespace plusone {

// A fight while the referee works on it, and where its events go. Private to combat/.
struct FightContext {
  Fight& fight;
  Events& events;

  const Tuning& tuning() const { return *fight.tuning; }
  Instant now() const { return fight.now; }
  // Unlike fight[id], this does not count as a change.
  const Fighter& look_at(FighterId id) const { return std::as_const(fight)[id]; }
  void emit(const Happening& what) const { events.push_back({fight.now, what}); }
};

}  // namespace plusone
