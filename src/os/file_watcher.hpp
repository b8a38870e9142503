#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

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

// Looks on a thread of its own, so that a slow disk never delays a key.
class FileWatcher {
 public:
  static constexpr std::chrono::milliseconds kInterval{100};

  // `on_change` runs on the watcher's thread, and must not throw.
  FileWatcher(std::vector<std::filesystem::path> paths, std::function<void()> on_change);
  FileWatcher(const FileWatcher&) = delete;
  FileWatcher& operator=(const FileWatcher&) = delete;
  ~FileWatcher();

 private:
  bool sleep();

  ChangeDetector detector_;
  std::mutex mutex_;
  std::condition_variable stop_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace plusone::os
