// What holds for the flags of every command. All that fails throws Error.
#pragma once

#include <span>
#include <string>

#include "cli/common/command.hpp"

namespace plusone::cli {

// CLI11 takes 010 for octal. This covers the flags that --help shows as N, INT or UINT.
void read_integers_as_decimal(CLI::App& command);

// CLI11 takes any word for a flag's value, even the next flag. Call it before parsing.
void refuse_missing_values(const CLI::App& command, std::span<const std::string> words);

// Refuses a file that the parsed command could not or must not write, before any work is done.
void check_output_flags(const CLI::App& command);

}  // namespace plusone::cli
