// Walking, walls and bodies. A course is a straight line until the next thing that bends it.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Sets a new course if the fighter wants another or its review is due.
void steer(const FightContext& context, Fighter& fighter);

// Carries the fighter by `offset`, through any bodies. With no time to do it in, it is a jump.
void drive(const FightContext& context, Fighter& fighter, Vec2 offset, Duration time);

}  // namespace plusone
