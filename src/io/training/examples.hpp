// The example mechanics: content files in assets/examples, each with one window to practise.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {

struct Example {
  // The file's, without its extension.
  std::string name;
  // From the comment on its first line, which reads "// Title: what to do."
  std::string title;
  std::string about;
  std::filesystem::path file;
};

std::vector<Example> list_examples(const std::filesystem::path& assets);

// Throws Error, with the names that there are.
Example example_named(const std::filesystem::path& assets, std::string_view name);

// The last window that the layer gives a value of.
std::optional<WindowId> window_named_in(const TuningLayer& layer, const Tuning& tuning);

}  // namespace plusone::io
