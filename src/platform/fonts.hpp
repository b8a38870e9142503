#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <vector>

namespace plusone::platform {

enum class FontWeight { regular, bold, heavy };

// The file of Inter in that weight, or else of the best common sans-serif font on this machine.
// The font folders are searched once. Safe on any thread.
std::optional<std::filesystem::path> find_font(FontWeight weight);

// The same choice among the files below the given folders.
std::optional<std::filesystem::path> find_font(FontWeight weight,
                                               std::span<const std::filesystem::path> folders);

struct FontFile {
  std::filesystem::path path;
  // Its place in a collection of fonts.
  int index = 0;
};

// The fonts on this machine that may have a letter, best first. For one thread at a time.
std::vector<FontFile> fallback_fonts(char32_t letter, FontWeight weight);

}  // namespace plusone::platform
