#pragma once

#include "cli/common/command.hpp"

namespace plusone::cli {

// Declares the flags of `plusone run`.
Action run_command(CLI::App& flags);

}  // namespace plusone::cli
