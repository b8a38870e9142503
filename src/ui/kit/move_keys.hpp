#pragma once

#include <vector>

#include "sim/combat/state/fight.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// Whether the control is a key of the skill bar.
bool makes_a_move(Control control);

// Which control makes each of a unit's moves. A standard skill has the control of its own name, so
// that a player's bindings hold for any content, and so has the first reflex of each kind. The
// others take the spare controls in the order of the unit's list, and then those of the standard
// skills that the unit lacks.
class MoveKeys {
 public:
  struct Slot {
    Control control{};
    Move move{};
  };

  MoveKeys(const Tuning& tuning, const UnitSpec& unit);
  // The player's.
  explicit MoveKeys(const Fight& fight) : MoveKeys(*fight.tuning, fight.unit(fight.player())) {}

  // In the order of the skill bar.
  const std::vector<Slot>& slots() const { return slots_; }
  std::optional<Move> move_of(Control control) const;
  std::optional<Control> control_of(Move move) const;
  // What is printed on the move's key, or a dash if it has none.
  std::string label(const Bindings& bindings, Move move) const;

 private:
  std::vector<Slot> slots_;
};

}  // namespace plusone::ui
