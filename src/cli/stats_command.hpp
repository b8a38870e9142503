#pragma once

#include "cli/common/command.hpp"

namespace plusone::cli {

// Declares the flags of `plusone stats`.
Action stats_command(CLI::App& flags);

}  // namespace plusone::cli
