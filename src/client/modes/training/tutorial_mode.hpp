#pragma once

#include "client/modes/training/services.hpp"

namespace plusone::client {

// Goes on with the lesson that the player left. With all of them passed, it lists them.
std::unique_ptr<Mode> enter_tutorial(const TrainingServices& services);

}  // namespace plusone::client
