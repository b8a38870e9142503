// A computer player's presses inside its finisher's stun.
#pragma once

#include "sim/ai/memory.hpp"
#include "sim/ai/profile.hpp"

namespace plusone {

// When to press so as to be judged at `centre`, for someone who has learnt the target platform.
Duration aim_at(const TargetRules& target, Window window, Duration centre);

// A time at which a press is sure to hit, if there is one.
std::optional<Duration> somewhere_inside(const TargetRules& target, Window window, Random& random);

bool has_unseen_attempt(const Fighter& self, const Memory& memory);

// Decides whether and when to press in the attempt that has just opened.
void plan_attempt(const Fight& fight, const Fighter& self, const AiProfile& profile,
                  Memory& memory);

// Plans what follows a press for the first N+2 window: the second if it landed, else the skill.
void plan_after_first_attack(const Fight& fight, const Fighter& self, const AiProfile& profile,
                             Memory& memory);

}  // namespace plusone
