// The recent past of a session that may not be being recorded. Its inputs decide every event, so
// any part of it can be written as a recording afterwards.
#pragma once

#include <deque>
#include <filesystem>

#include "sim/match/session.hpp"

namespace plusone::replay {

// A part of a session in which its clock runs unbroken.
struct Stretch {
  Session start;
  // Where `start` lies on the journal's timeline, which runs on through resets as a recording's.
  Duration position{};
  InputLog inputs;
  Instant until;

  Duration position_of(Instant time) const {
    return position + std::max(Duration::zero(), time - start.now());
  }
  Instant clock_at(Duration at) const { return start.now() + (at - position); }
};

class Journal {
 public:
  // Begins, or goes on with another session.
  void join(const Session& session);
  // `session` has the input in force.
  void add(const TimedInput& input, const Session& session);
  // The clock has come this far.
  void reach(Instant now);

  // For a time in the present stretch.
  Duration position_of(Instant time) const { return kept_.back().stretch.position_of(time); }
  // Null if it has been forgotten.
  const Stretch* stretch_at(Duration position) const;

 private:
  struct Kept {
    Stretch stretch;
    // Its memory, in orders.
    std::size_t weight{};
  };

  std::deque<Kept> kept_;
  std::size_t weight_ = 0;
};

// Records what the stretch has between two positions, and returns the position at which the
// recording begins. Throws Error.
Duration record_part(const Stretch& stretch, Duration from, Duration to,
                     const std::filesystem::path& file);

}  // namespace plusone::replay
