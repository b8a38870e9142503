// The player's save. docs/formats.md describes the file and how it is kept safe.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "io/json/document.hpp"
#include "meta/adventure/progress.hpp"

namespace plusone::io {

inline constexpr std::string_view kSaveFormat = "plusone-save";
inline constexpr int kSaveVersion = 1;

// Throws Error for a save that is damaged or of a newer version.
Progress read_progress(const Field& root);

using ProgressChange = std::function<void(Progress&)>;

// All that fails here throws Error, and leaves the save as it was.
class SaveFile {
 public:
  explicit SaveFile(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path backup_path() const;

  // A new hero if nothing has ever been saved.
  Progress load() const;
  // The previous save, if it is sound.
  std::optional<Progress> backup() const;

  // Applies the change to what is on disk now, under a lock, and returns the result.
  Progress update(const ProgressChange& change) const;

  // The two ways on from a save that does not load. Neither destroys a file: they return the new
  // name of the damaged one. They do nothing if it loads after all.
  std::optional<std::filesystem::path> restore_backup() const;
  std::optional<std::filesystem::path> start_afresh() const;

 private:
  bool loads() const;

  std::filesystem::path path_;
};

}  // namespace plusone::io
