#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone check`.
Action check_command(CLI::App& flags);

}  // namespace plusone::app
