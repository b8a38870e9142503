#include "app/play_command.hpp"

#include <CLI/CLI.hpp>

#include "storage/error.hpp"

namespace plusone::app {

Action play_command(CLI::App& /*flags*/) {
  return [](const SharedOptions&) -> ExitStatus { throw storage::Error("no window is built yet"); };
}

ExitStatus watch_replay(const std::filesystem::path& /*recording*/,
                        const SharedOptions& /*shared*/) {
  throw storage::Error("no window is built yet");
}

}  // namespace plusone::app
