#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "storage/settings_file.hpp"
#include "storage/tuning_layer.hpp"

namespace plusone::storage {

struct CheckedFile {
  // What it was taken for, such as "a scenario with 4 steps".
  std::string summary;
  std::vector<std::string> warnings;
};

// What only the layers with a keyboard know of a settings file.
struct BindingsCheck {
  BindingNames names;
  std::function<std::vector<std::string>(const Settings&)> problems;
};

// Tells a file's kind by what it holds, and reads it as the game would. Throws Error.
CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides = {},
                       const BindingsCheck& bindings = {});

}  // namespace plusone::storage
