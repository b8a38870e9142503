#pragma once

#include "client/mode.hpp"

namespace plusone::client {

// The list of drills. A bot goes straight to playing them in turn.
std::unique_ptr<Mode> enter_drills(Game& game);

}  // namespace plusone::client
