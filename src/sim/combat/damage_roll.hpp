#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Rolls where a landed blow strikes, for how much and with what wound, into `hit`. The blow is the
// attacker's own also when a Counter returns it. `softening` is the factor of the armor's effect.
void roll_damage(Fight& fight, const Blow& blow, const Fighter& target, double softening, Hit& hit);

}  // namespace plusone
