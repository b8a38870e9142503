#pragma once

#include "combat/fight.hpp"
#include "ui/bindings.hpp"
#include "ui/canvas.hpp"

namespace plusone::ui {

// The player's moves, each with its key, its charge and its cooldown.
class SkillBar {
 public:
  static Point size(const Fight& fight);

  // Lights the move's key for a moment.
  void pressed(Move move) { glow_[move] = 1; }
  void draw(const Fight& fight, const Bindings& bindings, Point corner);

 private:
  EnumArray<Move, float> glow_;
};

}  // namespace plusone::ui
