// Lessons passed and personal bests. docs/formats.md describes the file and how it is kept safe.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "io/json/document.hpp"
#include "meta/training/diary.hpp"
#include "os/paths.hpp"

namespace plusone::io {

inline constexpr std::string_view kDiaryFormat = "plusone-training";
inline constexpr int kDiaryVersion = 1;

// Throws Error for a file that is damaged or of a newer version.
training::Diary read_diary(const Field& root);

using DiaryChange = std::function<void(training::Diary&)>;

class DiaryFile {
 public:
  explicit DiaryFile(const os::UserDirs& dirs) : path_(dirs.data / "saves" / "training.json") {}

  const std::filesystem::path& path() const { return path_; }

  struct Loaded {
    // After a fault this is the backup, or empty if that is no better.
    training::Diary diary;
    std::optional<std::string> fault;
  };
  Loaded load() const;

  struct Updated {
    training::Diary diary;
    // The new name of a damaged file that was in the way.
    std::optional<std::filesystem::path> set_aside;
  };
  // Applies the change to what is on disk now, under a lock. Throws Error, and then the file is as
  // it was. That of a newer version is never touched.
  Updated update(const DiaryChange& change) const;

 private:
  std::filesystem::path path_;
};

}  // namespace plusone::io
