// Weapons and armor effects against bosses.
#pragma once

#include "analysis/lab/plan.hpp"
#include "meta/adventure/gear.hpp"

namespace plusone::lab {

// The hero who has won each earlier route once, at its shortest.
struct Seasoning {
  int level = 1;
  // The best that half of such heroes own.
  Rating armor = Rating::low;
};

Seasoning seasoning_for(const Tuning& tuning, RouteId route);

struct Grid {
  std::vector<Journey> journeys;
  std::vector<WeaponId> weapons;
  // No effect comes before these, as their baseline.
  std::vector<EffectId> effects;
  // Gives the ranks, weapon levels and gnomes.
  Loadout loadout;
  std::optional<WeaponId> second_weapon;
  // Where empty, the seasoning of each route.
  std::optional<int> level;
  std::optional<Rating> armor;
};

// `conditions` gives the tuning, the hands and the time limit.
Plan grid_plan(const Experiment& conditions, const Grid& grid, const Sampling& sampling);

}  // namespace plusone::lab
