// Presses during an open attempt: N+1 and N+2. Each returns whether it has dealt with the press.
#pragma once

#include "combat/bout.hpp"

namespace plusone {

bool judge_skill_press(const Bout& bout, Fighter& fighter, const Press& press);
bool judge_attack_press(const Bout& bout, Fighter& fighter, const Press& press);

}  // namespace plusone
