#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "storage/tuning_layer.hpp"

namespace plusone::storage {

struct CheckedFile {
  // What it was taken for, such as "a scenario with 4 steps".
  std::string summary;
  std::vector<std::string> warnings;
};

// Tells a file's kind by what it holds, and reads it as the game would. Throws Error.
CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides = {});

}  // namespace plusone::storage
