#include "app/stats_command.hpp"

#include <CLI/CLI.hpp>

#include "storage/error.hpp"

namespace plusone::app {

Action stats_command(CLI::App& /*flags*/) {
  return [](const SharedOptions&) -> ExitStatus { throw storage::Error("stats is not built yet"); };
}

}  // namespace plusone::app
