#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/json/checked_file.hpp"
#include "io/settings/settings_file.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::analysis {

// What only the layers with a keyboard know of a settings file.
struct BindingsCheck {
  io::BindingNames names;
  std::function<std::vector<std::string>(const io::Settings&)> problems;
};

// The format that a file names, or else the one that its keys suggest. Throws Error.
std::string_view format_held(const io::Field& root);

// Tells a file's kind by what it holds, and reads it as the game would. Throws Error.
io::CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                           std::span<const io::TuningLayer> overrides = {},
                           const BindingsCheck& bindings = {});

}  // namespace plusone::analysis
