#include "os/paths.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "os/system.hpp"

namespace plusone::os {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> shipped_roots() {
  const fs::path folder = program_folder();
  return {folder, folder.parent_path() / "share" / "plusone", folder.parent_path()};
}

fs::path shipped_dir(const std::string& name) {
  std::string tried;
  for (const fs::path& root : shipped_roots()) {
    std::error_code ignored;
    if (fs::is_directory(root / name, ignored)) return root / name;
    tried += "\n  " + (root / name).string();
  }
  throw Error(fmt::format("the game's {} folder is missing. Looked for:{}", name, tried));
}

// The XDG specification has relative paths ignored.
std::optional<fs::path> absolute_path_in(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return value;
}

fs::path xdg_dir(const char* variable, const fs::path& below_home) {
  if (const auto base = absolute_path_in(variable)) return *base / "plusone";
  if (const auto home = absolute_path_in("HOME")) return *home / below_home / "plusone";
  return fs::current_path() / "plusone-data";
}

}  // namespace

fs::path assets_dir() {
  return shipped_dir("assets");
}

fs::path shaders_dir() {
  return shipped_dir("shaders");
}

fs::path game_page() {
  const std::optional<fs::path> checkout = checkout_dir();
  return (checkout ? *checkout / "build" : assets_dir().parent_path()) / "web" / "plusone.html";
}

std::optional<fs::path> checkout_dir() {
  std::error_code ignored;
  const fs::path root = real_path(assets_dir()).parent_path();
  return fs::exists(root / "scripts" / "package", ignored) ? std::optional(root) : std::nullopt;
}

UserDirs user_dirs(const std::optional<fs::path>& data_dir) {
  if (data_dir) return {.config = *data_dir, .data = *data_dir};
  if (const auto folder = application_data_folder()) {
    return {.config = *folder / "Plusone", .data = *folder / "Plusone"};
  }
  return {.config = xdg_dir("XDG_CONFIG_HOME", ".config"),
          .data = xdg_dir("XDG_DATA_HOME", ".local/share")};
}

}  // namespace plusone::os
