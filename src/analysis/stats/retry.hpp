// Trying the moment of a miss again.
#pragma once

#include "analysis/stats/misses.hpp"
#include "replay/playback.hpp"

namespace plusone::analysis {

// Knows one opening of a window when it comes again.
class SameOpening {
 public:
  // Throws Error if the tuning lacks the window.
  SameOpening(const Miss& miss, const Tuning& tuning);

  // That opening with its verdict, if the event settles it.
  std::optional<Attempt> settled_by(const Event& event, const Tuning& tuning) const;
  // If it has not been settled by then, it never opened.
  Instant deadline() const { return deadline_; }

 private:
  Attempt missed_;
  Instant deadline_;
};

// The recording plays from `from` to `hand_over`, and the keys are then the player's.
struct RetryPlan {
  Duration from{};
  Duration hand_over{};
  // As it stands at `hand_over`.
  Session session;
  SameOpening opening;
  // What keeps even a press on time from landing, if anything does.
  std::optional<Verdict> obstacle;
};

// Hands over at the earliest moment from which the missed key alone can land, which it finds by
// playing on from each. Moves the playback. Throws Error if the moment cannot be played again.
RetryPlan plan_retry(replay::Playback& playback, const Miss& miss);

}  // namespace plusone::analysis
