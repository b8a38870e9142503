// What a hero takes on an adventure.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/combat/state/fighter_setup.hpp"
#include "sim/match/setup.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone {

struct ArmorPiece {
  Rating rating = Rating::low;
  std::optional<EffectId> effect;

  bool operator==(const ArmorPiece&) const = default;
};

struct Loadout {
  // The first is in hand at the start.
  std::array<WeaponId, 2> weapons{};
  ArmorPiece armor;
  int level = 1;
  PerMove<int> ranks{kLowestRank};
  std::array<int, 2> mastery{kLowestRank, kLowestRank};
  // From the camp.
  std::array<int, 2> weapon_levels{};
  std::vector<Aid> gnomes;

  bool operator==(const Loadout&) const = default;
};

FighterSetup equipped_hero(const Tuning& tuning, const Loadout& loadout);

// An adventure for the hero and the gnomes of a loadout.
Setup adventure_setup(const Tuning& tuning, const Loadout& loadout, const Journey& journey);

}  // namespace plusone
