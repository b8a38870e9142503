#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone simulate`.
Action simulate_command(CLI::App& flags);

}  // namespace plusone::app
