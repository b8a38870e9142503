// The parts of armor effects. Each does nothing for a fighter whose armor lacks it, and announces
// itself when it does something.
#pragma once

#include "combat/bout.hpp"

namespace plusone {

// Whether a hit that would land misses outright.
bool evades(const Bout& bout, const Fighter& target);

// The factor on the damage of a hit that lands.
double soften_blow(const Bout& bout, Fighter& target, const Fighter& striker);
int soften_burn(const Bout& bout, const Fighter& target, int burn);

// Reflection and haste, after a hit has landed on the wearer.
void answer_hit(const Bout& bout, Fighter& wearer, const Hit& hit);

double attack_speed(const Fight& fight, const Fighter& fighter);
void reward_kill(const Bout& bout, Fighter& killer);
void heal_between_waves(const Bout& bout, Fighter& fighter);

}  // namespace plusone
