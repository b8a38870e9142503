#pragma once

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone stats`.
Action stats_command(CLI::App& flags);

}  // namespace plusone::app
