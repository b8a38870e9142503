#pragma once

#include "client/modes/live_play.hpp"
#include "ui/screens/arena/lobby.hpp"

namespace plusone::client {

struct ArenaServices : PlayServices {
  ui::Lobby& arena;
};

// The choice of a match or, in a demo, the first of the ready ones.
std::unique_ptr<Mode> enter_arena(const ArenaServices& services);

}  // namespace plusone::client
