#pragma once

#include "client/mode.hpp"

namespace plusone::client {

// Goes on with the lesson that the player left. With all of them passed, it lists them.
std::unique_ptr<Mode> enter_tutorial(Game& game);

}  // namespace plusone::client
