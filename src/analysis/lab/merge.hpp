#pragma once

#include <filesystem>
#include <span>

#include "analysis/lab/findings.hpp"

namespace plusone::lab {

// Exactly what the simulation gives in one piece. A file may hold several shards, in any order.
// Throws Error unless they are all the shards of one simulation, each whole and once.
Findings merge_shards(std::span<const std::filesystem::path> files);

// Reads a file of shards to its end, and says what it holds. Throws Error.
std::string check_shards(const std::filesystem::path& file);

}  // namespace plusone::lab
