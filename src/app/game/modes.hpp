// The modes that `--mode` names, and how a player gets from one to another.
#pragma once

#include <string_view>

#include "app/game/mode.hpp"

namespace plusone::app {

// Throws storage::Error for a mode that is unknown or not available.
ModeFactory mode_named(std::string_view name);

// Escape was pressed, and neither the mode nor any overlay had a use for it.
void leave_mode(Game& game, const Mode& current);

}  // namespace plusone::app
