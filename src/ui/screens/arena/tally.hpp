#pragma once

#include <map>
#include <optional>

#include "sim/combat/state/fight.hpp"

namespace plusone::ui {

// The player's part in a fight, counted from its events up to the moment that it is decided.
struct Tally {
  void add(const Event& event, const Fight& fight);

  std::optional<Instant> ended;
  // HP really lost, so a last blow counts only for what was left.
  int dealt = 0;
  // Bleeding included.
  int taken = 0;
  int absorbed = 0;
  // Blows that reached the player, and those of them that did not land.
  int faced = 0;
  int avoided = 0;
  // Finishers after which the player pressed a skill, and those that it extended.
  int attempts = 0;
  int extensions = 0;
  int perfect = 0;
  int best_combo = 0;
  // As of the last event, which the fight may be ahead of.
  std::map<FighterId, int> hp;
};

}  // namespace plusone::ui
