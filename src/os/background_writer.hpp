#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "os/files.hpp"
#include "os/jobs.hpp"

namespace plusone::os {

// Appends to a file in background jobs, one at a time, so that a slow disk never delays the caller.
// Text is handed to the system as soon as its job runs, and from then on survives a kill. One
// thread at a time may use a writer. Its destructor waits for the disk.
class BackgroundWriter {
 public:
  // The path is for messages.
  BackgroundWriter(std::filesystem::path path, File file);
  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;

  // It runs in the background, so formatting costs the caller nothing either.
  using MakeText = std::function<std::string()>;
  void append(MakeText make_text);

  // Waits until all that was appended is written, or has failed.
  void flush();

  // Why writing stopped, such as a full disk. Nothing is written after a failure, so the file
  // never has a gap.
  std::optional<std::string> failure() const;

 private:
  void write_all_waiting();
  std::optional<std::string> write(const std::vector<MakeText>& texts);

  std::filesystem::path path_;
  File file_;
  mutable std::mutex mutex_;
  std::vector<MakeText> waiting_;
  bool writing_ = false;  // a job will still look at `waiting_`
  std::optional<std::string> failure_;
  Job<> job_;  // last, so that it ends before the rest goes
};

}  // namespace plusone::os
