#pragma once

#include "cli/common/command.hpp"

namespace plusone::cli {

Action study_command(CLI::App& flags);

}  // namespace plusone::cli
