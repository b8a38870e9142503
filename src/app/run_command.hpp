#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone run`.
Action run_command(CLI::App& flags);

}  // namespace plusone::app
