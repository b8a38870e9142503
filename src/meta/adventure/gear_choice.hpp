// Which gear suits a route.
#pragma once

#include "meta/adventure/progress.hpp"

namespace plusone {

bool answers(const Tuning& tuning, const Loadout& loadout, const QuirkSpec& quirk);

// How a bot dresses. In reserve goes a weapon that answers the boss's quirk, or else the one that
// most of the route's families are weak to. It wears its best armor; of equals, one that answers.
Progress equipped_for(const Tuning& tuning, RouteId route, Progress progress);

}  // namespace plusone
