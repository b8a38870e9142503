#pragma once

#include "app/game/mode.hpp"

namespace plusone::app {

// The choice of a match or, in a demo, the first of the ready ones.
std::unique_ptr<Mode> enter_arena(Game& game);

}  // namespace plusone::app
