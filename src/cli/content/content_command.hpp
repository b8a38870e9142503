#pragma once

#include "cli/common/command.hpp"

namespace plusone::cli {

Action content_command(CLI::App& flags);

}  // namespace plusone::cli
