#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone tables`.
Action tables_command(CLI::App& flags);

}  // namespace plusone::app
