#pragma once

#include <atomic>
#include <map>

#include "analysis/stats/session_stats.hpp"
#include "os/jobs.hpp"
#include "replay/recording_list.hpp"
#include "ui/panels/stats/stats_view.hpp"

namespace plusone::client {

using SessionStatsList = std::shared_ptr<const std::vector<analysis::SessionStats>>;

// The player's own recordings in a folder, read in the background.
class RecordingStatsReader {
 public:
  struct Contents {
    // Oldest first. Null until the first reading is done.
    SessionStatsList sessions;
    ui::SkippedRecordings skipped;
  };

  explicit RecordingStatsReader(std::filesystem::path folder) : folder_(std::move(folder)) {}
  RecordingStatsReader(const RecordingStatsReader&) = delete;
  RecordingStatsReader& operator=(const RecordingStatsReader&) = delete;
  ~RecordingStatsReader() { stop_ = true; }

  // Reads the files that are new or have grown, unless it is reading already.
  void refresh();
  // The last finished reading.
  const Contents& contents();

 private:
  struct Known {
    std::uintmax_t bytes{};
    analysis::SessionStats session;
  };

  struct Progress {
    // Newest first.
    std::optional<std::vector<replay::RecordingInfo>> files;
    std::size_t next = 0;
    std::vector<analysis::SessionStats> sessions;
    ui::SkippedRecordings skipped;
  };

  // One slice of the job. Returns whether more is left.
  bool read_next();
  void read(const replay::RecordingInfo& info);

  std::filesystem::path folder_;
  Contents contents_;
  // While the job runs, only it uses these two.
  std::map<std::filesystem::path, Known> known_;
  Progress progress_;
  std::atomic<bool> stop_ = false;
  // Last, so that the job has ended before the members above go.
  os::Job<> reading_;
};

}  // namespace plusone::client
