#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Of the foes that `counts` accepts, the nearest to `from`, or null.
template <class Counts>
const Fighter* nearest_foe_that(const Fight& fight, const Fighter& from, Counts counts) {
  const Fighter* nearest = nullptr;
  for (const FighterId id : fight.foes_of(from)) {
    const Fighter& other = fight[id];
    if (!counts(other)) continue;
    if (!nearest || fight.distance(from, other) < fight.distance(from, *nearest)) nearest = &other;
  }
  return nearest;
}

}  // namespace plusone
