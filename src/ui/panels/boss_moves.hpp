#pragma once

#include "sim/rules/moveset.hpp"

namespace plusone::ui {

// The boss that alone has this skill, if one does. Lists file such skills under it, so that they do
// not bury the hero's.
inline const UnitSpec* sole_boss_with(const Tuning& tuning, Move skill) {
  const UnitSpec* owner = nullptr;
  for (const UnitSpec& unit : tuning.units.entries) {
    if (!has_skill(unit, skill)) continue;
    if (owner != nullptr || !unit.boss) return nullptr;
    owner = &unit;
  }
  return owner;
}

}  // namespace plusone::ui
