#pragma once

#include "combat/bout.hpp"

namespace plusone {

// Aims where the target will be if it holds its course, so that only a change of course evades.
void shoot(const Bout& bout, const Blow& blow, const Fighter* target);

// Works out whom each projectile will reach, as everyone moves now.
void foresee_projectiles(Fight& fight);

void land_projectiles(const Bout& bout);

int attacks_in_flight(const Fight& fight, const Fighter& archer);

}  // namespace plusone
