#pragma once

#include <span>

#include "analysis/lab/outcome.hpp"
#include "analysis/lab/stun_lock.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::lab {

// Empty for a hit, an extension or a whole N+2.
std::optional<Failure> failure_of(const Attempt& attempt);

// Follows one run's events, and works out its outcome.
class Scorer {
 public:
  // `window` is the one that Share::window is of.
  explicit Scorer(WindowId window = kNPlusOneWindow) : window_(window) {}

  void add(std::span<const Event> events);

  // In `practice` nobody can win, so runs are ranked by their timing.
  RunOutcome finish(const Fight& fight, bool practice) const;

 private:
  void count(const Hit& hit);
  void count(const Attempt& attempt);
  void count(const WindowSettled& settled);
  void count(const VitalsChanged& change);
  void time_locks(Instant at, const Hit& hit);
  void time_locks(Instant at, const ConditionChanged& change);

  WindowId window_;
  RunOutcome outcome_;
  // What last took HP from the player. `last_striker_` counts only if that was a blow.
  Defeat last_harm_ = Defeat::foe;
  FighterId last_striker_{};
  LockTimer lock_dealt_;
  LockTimer lock_suffered_;
  // Whom the player struck last, and so whose recoils count as its doing.
  FighterId last_victim_{};
};

}  // namespace plusone::lab
