#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Of the fighters that `counts` accepts, the nearest to `from`, or null. It is const if the fight
// is.
template <class AnyFight, class Counts>
auto* nearest_to(AnyFight& fight, const Fighter& from, Counts counts) {
  decltype(fight.fighters.data()) nearest = nullptr;
  for (auto& other : fight.fighters) {
    if (!counts(other)) continue;
    if (!nearest || fight.distance(from, other) < fight.distance(from, *nearest)) nearest = &other;
  }
  return nearest;
}

}  // namespace plusone
