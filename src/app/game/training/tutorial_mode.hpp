#pragma once

#include "app/game/mode.hpp"

namespace plusone::app {

// Goes on with the lesson that the player left. With all of them passed, it lists them.
std::unique_ptr<Mode> enter_tutorial(Game& game);

}  // namespace plusone::app
