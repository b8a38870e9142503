// Plays the Lab panel's runs in the background. Its threads may go without a core for any length of
// time, so the main thread never waits for them, not even for a lock.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "ui/lab/findings.hpp"

namespace plusone::ui {

struct LabCrew {
  int threads = 1;
  // Called first on each of them.
  std::function<void()> on_start;
};

// Threads of idle priority on all cores but one.
LabCrew idle_crew();

class LabWorker {
 public:
  explicit LabWorker(LabCrew crew) : crew_(std::move(crew)) {}
  LabWorker(const LabWorker&) = delete;
  LabWorker& operator=(const LabWorker&) = delete;
  ~LabWorker();

  // Call it each frame. A new brief cancels the last. When the calls stop the work pauses, and it
  // carries on with the next.
  void ask(const LabBrief& brief);

  // The latest as of the last `ask`. Null before the first.
  const LabFindings* findings() const { return shown_.findings.get(); }
  // Whether they answer the last brief, and not an earlier one.
  bool is_current() const { return !holding_back_ && shown_.brief == posted_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Answer {
    // Briefs count from 1.
    std::uint32_t brief = 0;
    std::unique_ptr<LabFindings> findings;
  };

  void post(const LabBrief& brief);
  void serve();
  void work_on(const LabBrief& brief, std::uint32_t number);
  void publish(const LabFindings& findings, std::uint32_t number);
  void pause_while_unwatched();

  const LabCrew crew_;

  // The main thread's.
  Answer shown_;
  Clock::time_point posted_at_;
  bool holding_back_ = false;

  // The workers'.
  std::uint32_t pulse_seen_ = 0;
  Clock::time_point pulse_seen_at_;

  std::mutex mutex_;
  // Only the main thread writes it.
  LabBrief brief_;
  Answer latest_;
  bool has_news_ = false;

  std::atomic<std::uint32_t> posted_ = 0;
  // Counts the calls of `ask`.
  std::atomic<std::uint32_t> pulse_ = 0;
  std::atomic<bool> cancel_ = false;
  std::atomic<bool> closing_ = false;
  std::thread thread_;
};

}  // namespace plusone::ui
