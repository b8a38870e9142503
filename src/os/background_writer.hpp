#pragma once

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "os/files.hpp"

namespace plusone::os {

// Appends to a file from a thread of its own, so that a slow disk never delays the caller. Text is
// handed to the system as soon as that thread wakes, and from then on survives a kill.
class BackgroundWriter {
 public:
  // The path is for messages.
  BackgroundWriter(std::filesystem::path path, File file);
  ~BackgroundWriter();
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;

  // Makes some text. It runs on the writer's thread, so formatting costs the caller nothing either.
  using Job = std::function<std::string()>;
  void append(Job job);

  // Waits until all that was appended is written, or has failed.
  void flush();

  // Why writing stopped, such as a full disk. Nothing is written after a failure, so the file
  // never has a gap.
  std::optional<std::string> failure() const;

 private:
  void write_until_closed();
  std::optional<std::string> write(const std::vector<Job>& jobs);

  std::filesystem::path path_;
  File file_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job> waiting_;
  bool writing_ = false;
  bool closing_ = false;
  std::optional<std::string> failure_;
  std::thread thread_;  // last, so that it starts when the rest is ready
};

}  // namespace plusone::os
