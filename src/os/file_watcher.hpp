#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <vector>

#include "os/jobs.hpp"

namespace plusone::os {

// Notices changes to files, and to the files in folders, by looking at them again.
//
// It goes by name and not by handle, so it keeps working when an editor saves by renaming a new
// file over the old, and on network drives that send no notices.
class ChangeDetector {
 public:
  explicit ChangeDetector(std::vector<std::filesystem::path> paths);

  // True once for each change, when two looks in a row agree: a save in progress is left to end.
  bool look();

 private:
  struct Stamp {
    std::uintmax_t identity = 0;
    std::uintmax_t size = 0;
    std::filesystem::file_time_type written;
    bool operator==(const Stamp&) const = default;
  };
  using Listing = std::map<std::filesystem::path, Stamp>;

  Listing list() const;

  std::vector<std::filesystem::path> paths_;
  Listing reported_;
  Listing last_seen_;
};

// Looks in background jobs, so that a slow disk never delays a key.
class FileWatcher {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{100};

  FileWatcher(std::vector<std::filesystem::path> paths, std::function<void()> on_change);
  FileWatcher(const FileWatcher&) = delete;
  FileWatcher& operator=(const FileWatcher&) = delete;

  // Call it each frame. It starts a look at most every kInterval, and runs `on_change` here when
  // one has found a change.
  void poll(Clock::time_point now = Clock::now());

 private:
  ChangeDetector detector_;
  std::function<void()> on_change_;
  Clock::time_point next_look_;
  Job<bool> look_;  // last, so that it ends before the rest goes
};

}  // namespace plusone::os
