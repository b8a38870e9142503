#include "cli/common/steps.hpp"

#include <CLI/CLI.hpp>
#include <map>

namespace plusone::cli {

Action declare_steps(CLI::App& flags, std::span<const Command> steps) {
  flags.require_subcommand(1);
  std::map<const CLI::App*, Action> actions;
  for (const Command& step : steps) {
    CLI::App* own_flags = flags.add_subcommand(step.name, step.summary);
    actions[own_flags] = step.declare(*own_flags);
  }
  return [&flags, actions](const SharedOptions& shared) {
    return actions.at(flags.get_subcommands().front())(shared);
  };
}

}  // namespace plusone::cli
