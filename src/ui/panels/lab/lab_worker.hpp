// Plays the Lab panel's runs a slice at a time, in the background or on the caller's thread.
// Threads in the background may go without a core for any length of time, so the main thread never
// waits for them, not even for a lock.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "ui/panels/lab/findings.hpp"

namespace plusone::ui {

struct LabCrew {
  using Clock = std::chrono::steady_clock;

  // With none, the worker's owner calls `work`.
  int threads = 0;
  // Called first on each of them.
  std::function<void()> on_start;
  std::function<Clock::time_point()> now = Clock::now;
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

  bool has_threads() const { return crew_.threads > 0; }
  // Plays the next slice of runs. False if all are played, or nobody has asked for a while.
  bool work();

  // The latest as of the last `ask`. Null before the first.
  const LabFindings* findings() const { return shown_.findings.get(); }
  // Whether they answer the last brief, and not an earlier one.
  bool is_current() const { return !holding_back_ && shown_.brief == posted_; }

 private:
  using Clock = LabCrew::Clock;

  struct Answer {
    // Briefs count from 1.
    std::uint32_t brief = 0;
    std::unique_ptr<LabFindings> findings;
  };

  struct Job {
    LabFindings findings;
    lab::Plan plan;
    lab::Results results;
    Clock::time_point next_report;
  };

  void post(const LabBrief& brief);
  void serve();
  bool is_watched();
  void take_brief();
  void play_slice();
  void publish(const LabFindings& findings);

  const LabCrew crew_;

  // The main thread's.
  Answer shown_;
  Clock::time_point posted_at_;
  bool holding_back_ = false;

  // Those of `work`.
  std::uint32_t taken_ = 0;
  // Empty once the brief that was taken is answered.
  std::optional<Job> job_;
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
