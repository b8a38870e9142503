#include "ui/kit/control_titles.hpp"

#include "ui/kit/move_keys.hpp"
#include "wording/names.hpp"

namespace plusone::ui {

std::optional<std::string> title_in(const Fight& fight, Control control) {
  if (!makes_a_move(control)) return std::string(spec_of(control).title);
  const std::optional<Move> move = MoveKeys(fight).move_of(control);
  return move ? std::optional(move_title(*fight.tuning, *move)) : std::nullopt;
}

}  // namespace plusone::ui
