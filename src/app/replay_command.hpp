#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone replay`.
Action replay_command(CLI::App& flags);

}  // namespace plusone::app
