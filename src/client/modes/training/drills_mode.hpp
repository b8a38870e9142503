#pragma once

#include "client/modes/training/services.hpp"

namespace plusone::client {

// The list of drills. A bot goes straight to playing them in turn.
std::unique_ptr<Mode> enter_drills(const TrainingServices& services);

}  // namespace plusone::client
