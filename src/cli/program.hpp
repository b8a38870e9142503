#pragma once

#include <string>
#include <vector>

#include "cli/common/command.hpp"

namespace plusone::cli {

// Runs the command that the words after the program's name ask for. Throws Error.
ExitStatus run_program(const std::vector<std::string>& arguments);

}  // namespace plusone::cli
