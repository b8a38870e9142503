#pragma once

#include "client/mode.hpp"

namespace plusone::client {

// The choice of a match or, in a demo, the first of the ready ones.
std::unique_ptr<Mode> enter_arena(Game& game);

}  // namespace plusone::client
