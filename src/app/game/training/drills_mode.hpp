#pragma once

#include "app/game/mode.hpp"

namespace plusone::app {

// The list of drills. A bot goes straight to playing them in turn.
std::unique_ptr<Mode> enter_drills(Game& game);

}  // namespace plusone::app
