// Finds the replay of a miss, in the background. For one of the live session it first records the
// seconds around it from the journal.
#pragma once

#include "analysis/stats/misses.hpp"
#include "os/jobs.hpp"
#include "replay/journal.hpp"
#include "replay/playback.hpp"

namespace plusone::client {

struct MissVisit {
  std::shared_ptr<replay::Playback> playback;
  // For the timeline.
  std::string title;
  // Its position is that in `playback`.
  analysis::Miss miss;
  // As its list has it.
  analysis::Miss listed;
  // In its list, from zero.
  std::size_t place{};
  std::size_t count{};
  bool retry = false;

  // "Miss 1 of 10: N+1, early by 120 ms".
  std::string heading() const;
};

class MissTool {
 public:
  // The journal must outlive it. A clip of the live session is written to `folder`.
  MissTool(const replay::Journal& journal, std::filesystem::path folder)
      : journal_(&journal), folder_(std::move(folder)) {}

  // The list that places count in from now on.
  void offer(std::vector<analysis::Miss> misses);
  // Does nothing for a place past the list, or while another miss is being opened.
  void open(std::size_t place, bool retry);
  // Retries the one after the last that was asked for, or with -1 the one before.
  void retry_next(int direction);
  // The miss that is ready, once. Throws Error if it could not be opened.
  std::optional<MissVisit> take();

  // Null before the first.
  const analysis::Miss* visited() const { return visited_ ? &*visited_ : nullptr; }
  void note_landing(const analysis::Miss& listed);
  const std::vector<analysis::Miss>& mended() const { return mended_; }

 private:
  // A long recording takes seconds to open, and most lists are of one.
  struct Opened {
    std::string file;
    std::uintmax_t bytes{};
    std::weak_ptr<replay::Playback> playback;
  };

  const replay::Journal* journal_;
  std::filesystem::path folder_;
  std::vector<analysis::Miss> misses_;
  std::size_t place_ = 0;
  std::optional<analysis::Miss> visited_;
  std::vector<analysis::Miss> mended_;
  Opened opened_;
  os::Job<MissVisit> opening_;
};

}  // namespace plusone::client
