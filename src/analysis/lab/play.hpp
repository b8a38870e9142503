// Single runs, played by the game's own match.
#pragma once

#include <atomic>
#include <filesystem>

#include "analysis/lab/experiment.hpp"
#include "analysis/lab/outcome.hpp"
#include "sim/combat/state/events.hpp"

namespace plusone::lab {

// Plays one run after another on one thread, and keeps its buffers between them.
class Simulator {
 public:
  // While `*cancel` is set, a run breaks off and has no outcome.
  explicit Simulator(const std::atomic<bool>* cancel = nullptr) : cancel_(cancel) {}

  std::optional<RunOutcome> play(const RunSetup& played, std::uint64_t seed);

  // What the last run started from: it has the seed, and a drill's presses as steps.
  const Setup& setup() const { return setup_; }

 private:
  bool cancelled() const { return cancel_ != nullptr && cancel_->load(std::memory_order_relaxed); }
  std::optional<RunOutcome> play_fight(const RunSetup& played);

  const std::atomic<bool>* cancel_;
  Setup setup_;
  Events events_;
};

// Writes that run as a recording for the replay viewer. Throws Error.
RunOutcome record_run(const RunSetup& played, std::uint64_t seed,
                      const std::filesystem::path& file);

}  // namespace plusone::lab
