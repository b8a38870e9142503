// The settings on disk. docs/formats.md describes the file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/settings/settings.hpp"

namespace plusone::io {

class Field;
class Schema;

inline constexpr std::string_view kSettingsFormat = "plusone-settings";
inline constexpr int kSettingsVersion = 1;

// The names that bindings are made of, which only the layers with a keyboard know. An empty list
// allows any name.
struct BindingNames {
  std::vector<std::string_view> controls;
  std::vector<std::string_view> keys;
  std::vector<std::string_view> buttons;
};

struct LoadedSettings {
  // A value that could not be read has its default.
  Settings settings;
  // Each names the place and the cause. A file with any is never written over.
  std::vector<std::string> faults;
  // Keys that this version does not know. They stay in the file.
  std::vector<std::string> warnings;
};

Schema settings_schema(const BindingNames& names);

// For a file that names no format.
bool looks_like_settings(const Field& root);

// Throws Error if it is not a settings file of a version that this program reads.
LoadedSettings read_settings(const Field& root, const BindingNames& names = {});

class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path, BindingNames names = {})
      : path_(std::move(path)), names_(std::move(names)) {}

  const std::filesystem::path& path() const { return path_; }

  // The defaults if there is no file. What is wrong with one is among the faults, never thrown.
  LoadedSettings load() const;

  // Writes the values that differ between the two into the file as it is now, so that what a hand
  // or another copy of the game has changed meanwhile stays. Throws Error, and leaves the file as
  // it was, if it has faults or cannot be written.
  void save(const Settings& before, const Settings& after) const;

  // Gives a file with faults another name, and returns that.
  std::optional<std::filesystem::path> set_aside_if_faulty() const;

 private:
  std::filesystem::path path_;
  BindingNames names_;
};

}  // namespace plusone::io
