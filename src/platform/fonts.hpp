#pragma once

#include <filesystem>
#include <optional>
#include <span>

namespace plusone::platform {

enum class FontWeight { regular, bold, heavy };

// The file of Inter in that weight, or else of the best common sans-serif font on this machine.
// The font folders are searched once. Safe on any thread.
std::optional<std::filesystem::path> find_font(FontWeight weight);

// The same choice among the files below the given folders.
std::optional<std::filesystem::path> find_font(FontWeight weight,
                                               std::span<const std::filesystem::path> folders);

}  // namespace plusone::platform
