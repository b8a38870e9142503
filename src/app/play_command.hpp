#pragma once

#include <filesystem>

#include "app/command.hpp"

namespace plusone::app {

// Declares the flags of `plusone play`.
Action play_command(CLI::App& flags);

// Opens the replay viewer on a recording, and returns when its window closes.
ExitStatus watch_replay(const std::filesystem::path& recording, const SharedOptions& shared);

}  // namespace plusone::app
