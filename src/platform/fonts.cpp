#include "platform/fonts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "os/system.hpp"

namespace plusone::platform {
namespace {

namespace fs = std::filesystem;

// File names without their extension, best first, each in the order of FontWeight.
using FontFamily = std::array<std::string_view, 3>;
constexpr std::array<FontFamily, 9> kFontFamilies{{
    {"Inter-Medium", "Inter-Bold", "Inter-ExtraBold"},
    {"Inter-Regular", "Inter-SemiBold", "Inter-Bold"},
    {"NotoSans-Regular", "NotoSans-Bold", "NotoSans-Bold"},
    {"Roboto-Regular", "Roboto-Bold", "Roboto-Black"},
    {"LiberationSans-Regular", "LiberationSans-Bold", "LiberationSans-Bold"},
    {"DejaVuSans", "DejaVuSans-Bold", "DejaVuSans-Bold"},
    {"FreeSans", "FreeSansBold", "FreeSansBold"},
    {"segoeui", "segoeuib", "segoeuib"},
    {"Arial", "Arial Bold", "Arial Bold"},
}};

std::vector<fs::path> system_font_folders() {
  if (const char* own = std::getenv("PLUSONE_FONT_DIR"); own && *own != '\0') return {own};
  // The package for Windows has its fonts beside the program.
  std::vector<fs::path> folders{os::program_folder() / "fonts", "/usr/share/fonts",
                                "/usr/local/share/fonts",       "/Library/Fonts",
                                "/System/Library/Fonts",        "C:/Windows/Fonts"};
  if (const char* home = std::getenv("HOME")) {
    for (const char* below : {".local/share/fonts", ".fonts", "Library/Fonts"}) {
      folders.push_back(fs::path(home) / below);
    }
  }
  return folders;
}

std::vector<fs::path> font_files(std::span<const fs::path> folders) {
  std::vector<fs::path> files;
  for (const fs::path& folder : folders) {
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
      const fs::path extension = entry->path().extension();
      if (extension == ".otf" || extension == ".ttf" || extension == ".ttc") {
        files.push_back(entry->path());
      }
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::optional<fs::path> best_font(FontWeight weight, const std::vector<fs::path>& files) {
  for (const FontFamily& family : kFontFamilies) {
    const std::string_view name = family.at(static_cast<std::size_t>(weight));
    for (const fs::path& file : files) {
      if (file.stem() == name) return file;
    }
  }
  return std::nullopt;
}

const std::vector<fs::path>& system_fonts() {
  static const std::vector<fs::path> files = font_files(system_font_folders());
  return files;
}

}  // namespace

std::optional<fs::path> find_font(FontWeight weight) {
  return best_font(weight, system_fonts());
}

#ifndef PLUSONE_FONTCONFIG
// With no index of the system's fonts, these are the ones of Windows and macOS that cover most.
std::vector<FontFile> fallback_fonts(char32_t /*letter*/, FontWeight /*weight*/) {
  std::vector<FontFile> found;
  for (const std::string_view name : {"segoeui", "msyh", "YuGothM", "malgun", "seguisym",
                                      "Arial Unicode", "NotoSansCJK-Regular", "wqy-microhei"}) {
    for (const fs::path& file : system_fonts()) {
      if (file.stem() == name) found.push_back({file});
    }
  }
  return found;
}
#endif

std::optional<fs::path> find_font(FontWeight weight, std::span<const fs::path> folders) {
  return best_font(weight, font_files(folders));
}

}  // namespace plusone::platform
