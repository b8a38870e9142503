// Plays the Lab panel's runs in short rounds, each a job of idle priority. Such a job may go
// without a core for any length of time, so the main thread never waits for one.
#pragma once

#include <chrono>

#include "analysis/lab/runner.hpp"
#include "client/tools/lab_request.hpp"
#include "os/jobs.hpp"

namespace plusone::client {

// Of idle priority, on all cores but one.
lab::Workers idle_workers();

class LabWorker {
 public:
  // New figures come after each round. The first of a request is one slice, so that they come soon.
  static constexpr std::chrono::milliseconds kUsualRound{80};

  explicit LabWorker(std::chrono::milliseconds round = kUsualRound) : round_length_(round) {}
  LabWorker(const LabWorker&) = delete;
  LabWorker& operator=(const LabWorker&) = delete;
  ~LabWorker();

  // Call it each frame: only this starts a round, so the work rests when the calls stop. A new
  // request waits for the slice to end, so that a slider has figures to show while it is dragged.
  void ask(const LabRequest& request);

  // The latest as of the last `ask`. Null before the first.
  const ui::LabFindings* findings() const { return shown_ ? &*shown_ : nullptr; }
  // Whether they answer the last request, and not an earlier one.
  bool is_current() const { return is_current_; }

 private:
  // The work on one request. While a round runs, it alone writes here.
  struct Batch;

  void take_round();
  void start_round();

  std::chrono::milliseconds round_length_;
  std::shared_ptr<Batch> batch_;
  os::Job<> round_;
  std::optional<ui::LabFindings> shown_;
  LabRequest shown_request_;
  bool is_current_ = false;
};

}  // namespace plusone::client
