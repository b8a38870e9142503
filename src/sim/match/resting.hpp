#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// During the pause in the middle of a long route.
inline bool is_resting(const Fight& fight) {
  return fight.waves && fight.waves->rest && fight.waves->rest->covers(fight.now);
}

}  // namespace plusone
