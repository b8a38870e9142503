#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Aims where the target will be if it holds its course, so that only a change of course evades.
void shoot(const FightContext& context, const Blow& blow, const Fighter* target);

// Works out whom each projectile will reach, as everyone moves now.
void foresee_projectiles(Fight& fight);

void land_projectiles(const FightContext& context);

int attacks_in_flight(const Fight& fight, const Fighter& archer);

}  // namespace plusone
