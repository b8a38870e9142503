#pragma once

#include <filesystem>
#include <span>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {

// A folder, or a file with the extension of a table or a spreadsheet.
bool names_sheets(const std::filesystem::path& path);

// What these tables, and those in these folders, change in `base`, as content. Throws Error, which
// names the file, row and column of each bad cell. A contradiction shows when the layer is laid.
TuningLayer layer_from_sheets(std::span<const std::filesystem::path> paths, const Tuning& base);

// That of tables or of a JSON file.
TuningLayer layer_from_path(const std::filesystem::path& path, const Tuning& base);

}  // namespace plusone::io
