// What goes wrong before the window opens, told so that a player without a terminal learns of it.
#pragma once

#include <functional>

#include "cli/common/command.hpp"
#include "client/stores/options.hpp"

namespace plusone::cli {

// Says what the game will have to do without: a font, or a place for the player's files.
void warn_of_shortcomings(const client::PlayOptions& options);

// Runs a command that opens the window. An error goes on to the caller, and is first shown in a
// box if nobody would read it otherwise. A run that ends by itself is `unattended`, and gets none.
ExitStatus with_errors_shown(bool unattended, const std::function<ExitStatus()>& command);

}  // namespace plusone::cli
