// For the files that the game keeps for a player and must never lose.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "os/files.hpp"

namespace plusone::os {

// A broken link or a folder that cannot be searched is not the same as no file.
bool is_absent(const std::filesystem::path& path);

// "save.json" with the tag "backup" is "save.backup.json".
std::filesystem::path with_tag(std::filesystem::path path, std::string_view tag);

// Moves the file, if there is one, to a new name with this tag, and returns that name.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& path,
                                               std::string_view tag);

// Keeps other copies of the game from the file until the result is closed, which the system also
// sees to when a process dies. Throws Error.
File lock_beside(std::filesystem::path path);

}  // namespace plusone::os
