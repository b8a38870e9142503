// The parts of armor effects. Each does nothing for a fighter whose armor lacks it, and announces
// itself when it does something.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// Whether a hit that would land misses outright.
bool evades(const FightContext& context, const Fighter& target);

// The factor on the damage of a hit that lands.
double soften_blow(const FightContext& context, Fighter& target, const Fighter& striker);
int soften_burn(const FightContext& context, const Fighter& target, int burn);

// Reflection and haste, after a hit has landed on the wearer.
void answer_hit(const FightContext& context, Fighter& wearer, const Hit& hit);

double attack_speed(const Fight& fight, const Fighter& fighter);
void reward_kill(const FightContext& context, Fighter& killer);
void heal_between_waves(const FightContext& context, Fighter& fighter);

}  // namespace plusone
