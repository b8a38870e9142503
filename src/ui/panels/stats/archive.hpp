#pragma once

#include <future>
#include <map>

#include "analysis/stats/session_stats.hpp"

namespace plusone::ui {

using SessionStatsList = std::shared_ptr<const std::vector<analysis::SessionStats>>;

// The player's own recordings in a folder, read on another thread.
class Archive {
 public:
  struct Contents {
    // Oldest first. Null until the first reading is done.
    SessionStatsList sessions;
    // Left out: those that a bot or a script played, and those in subfolders.
    std::size_t others = 0;
    std::size_t in_subfolders = 0;
    // Those that would not open, and copies.
    std::vector<std::string> problems;
  };

  explicit Archive(std::filesystem::path folder) : folder_(std::move(folder)) {}
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive() { stop_.request_stop(); }

  // Reads the files that are new or have grown, unless it is reading already.
  void refresh();
  bool is_reading() const { return reading_.valid(); }
  // The last finished reading.
  const Contents& contents();

 private:
  struct Known {
    std::uintmax_t bytes{};
    analysis::SessionStats session;
  };

  Contents read_folder();

  std::filesystem::path folder_;
  Contents contents_;
  // Only the reading thread uses it.
  std::map<std::filesystem::path, Known> known_;
  std::stop_source stop_;
  // Last, so that the thread has ended before the members above go.
  std::future<Contents> reading_;
};

}  // namespace plusone::ui
