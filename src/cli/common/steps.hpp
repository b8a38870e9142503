#pragma once

#include <span>

#include "cli/common/command.hpp"

namespace plusone::cli {

// A command, or a step of one, such as `report` in `study report`.
struct Command {
  const char* name;
  const char* summary;
  Action (*declare)(CLI::App& flags);
};

// For a command that consists of steps. The action runs the one that was named.
Action declare_steps(CLI::App& flags, std::span<const Command> steps);

}  // namespace plusone::cli
