#pragma once

#include "sim/combat/state/fight.hpp"
#include "sim/match/input.hpp"

namespace plusone::client {

// Follows the live fight. It must not give the fight an input from inside these calls.
class FightListener {
 public:
  virtual ~FightListener() = default;

  // Called once the input is in force, before the events that it caused. `at` is from before it.
  virtual void applied(const TimedInput& /*input*/) {}
  virtual void observe(const Event& /*event*/) {}
};

}  // namespace plusone::client
