#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Counts, from 1, the slots up to this move's that have its emblem. From 2 on it has that many
// dots.
int emblem_number(const Fight& fight, Move move);

// The player's moves, each with its key, its charge and its cooldown.
class SkillBar {
 public:
  // A bar of this height has smaller slots, and no titles.
  static constexpr float kCompactHeight = 60;

  // At its full size.
  static Point size(const Fight& fight);

  // Lights the move's key for a moment.
  void pressed(Move move) { glow_[move] = 1; }
  void draw(const Fight& fight, const Bindings& bindings, const Box& box);

 private:
  PerMove<float> glow_;
};

}  // namespace plusone::ui
