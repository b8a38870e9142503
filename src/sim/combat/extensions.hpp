// Presses during an open attempt, N+1 and N+2: asks sim/timing/judge, and acts on its verdict.
#pragma once

#include "sim/combat/context.hpp"

namespace plusone {

// What would stop the move now even inside its window.
std::optional<Verdict> obstacle_to(const Fight& fight, const Fighter& fighter, Move move,
                                   const Fighter& target);

// The hit that an attack press would try for. There is no second try at either.
std::optional<NPlusTwoHit> next_n_plus_two_hit(const Attempt& attempt);

enum class Extension : std::uint8_t { not_tried, missed, made };

// A press that another window has `used_up` is judged all the same, but a miss then does nothing.
Extension try_n_plus_one(const FightContext& context, Fighter& fighter, const Intent& intent,
                         bool used_up = false);
Extension try_n_plus_two(const FightContext& context, Fighter& fighter, const Intent& intent);

}  // namespace plusone
