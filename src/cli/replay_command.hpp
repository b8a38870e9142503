#pragma once

#include "cli/common/command.hpp"

namespace plusone::cli {

// Declares the flags of `plusone replay`.
Action replay_command(CLI::App& flags);

}  // namespace plusone::cli
