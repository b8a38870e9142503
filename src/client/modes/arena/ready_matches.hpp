#pragma once

#include <filesystem>

#include "ui/screens/arena/arena_match.hpp"

namespace plusone::client {

// The scenarios in a folder, by file name. One that is broken, or a folder with none, becomes an
// entry with a fault.
std::vector<ui::ArenaMatch> load_ready_matches(const std::filesystem::path& folder,
                                               const Tuning& tuning);

}  // namespace plusone::client
