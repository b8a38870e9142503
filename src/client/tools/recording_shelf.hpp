// The single recordings that the statistics can be of, whoever played them.
#pragma once

#include "client/tools/recording_stats.hpp"

namespace plusone::client {

class RecordingShelf {
 public:
  // Both are empty while the file is being read.
  struct Reading {
    SessionStatsList sessions;
    std::string problem;
  };

  explicit RecordingShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}
  RecordingShelf(const RecordingShelf&) = delete;
  RecordingShelf& operator=(const RecordingShelf&) = delete;
  ~RecordingShelf() { stop_ = true; }

  // Lists the folder again, and forgets the readings of files that have changed.
  void refresh();
  // One that has been opened, wherever it lies.
  void add(const std::filesystem::path& file);
  // Those that were opened, the last first, and then the folder's from the newest.
  const std::vector<std::filesystem::path>& files() const { return files_; }

  // Call it each frame until there is an answer. It reads in the background.
  Reading reading_of(const std::filesystem::path& file);

 private:
  struct Read {
    std::filesystem::path file;
    std::uintmax_t bytes{};
    Reading reading;
  };

  std::filesystem::path folder_;
  std::vector<std::filesystem::path> opened_;
  std::vector<std::filesystem::path> files_;
  // The last that was asked for is last.
  std::vector<Read> read_;
  std::atomic<bool> stop_ = false;
  os::Job<Read> job_;
};

}  // namespace plusone::client
