#pragma once

#include <filesystem>
#include <optional>

namespace plusone::os {

// The shipped folders. They are looked for beside the program, in ../share/plusone, and in the
// folder above it. Throws Error, naming each place tried.
std::filesystem::path assets_dir();
std::filesystem::path shaders_dir();

// The game for a browser, which the packages ship and a checkout builds. It may not exist yet.
std::filesystem::path game_page();
// Empty for an installed game.
std::optional<std::filesystem::path> checkout_dir();

// Where the user's own files go. Nothing is created until something is written.
struct UserDirs {
  std::filesystem::path config;
  std::filesystem::path data;

  std::filesystem::path settings() const { return config / "settings.json"; }
  std::filesystem::path presets() const { return config / "presets"; }
  std::filesystem::path recordings() const { return data / "recordings"; }
  std::filesystem::path studies() const { return data / "studies"; }
  std::filesystem::path save() const { return data / "saves" / "save.json"; }
};

// Both are `data_dir` when it is given. Else they are where the system keeps a program's files.
UserDirs user_dirs(const std::optional<std::filesystem::path>& data_dir);

}  // namespace plusone::os
