// All background work goes through the job queue, so that the main thread is free to time keys.
// Where there are no threads, as in a browser, the same jobs run in slices between frames.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <type_traits>
#include <utility>

namespace plusone::os {

enum class JobPriority : std::uint8_t {
  normal,
  // Only on a core that nothing else wants, so such a job may stand still for any length of time.
  idle,
};

// What the queue holds of a job.
struct JobState {
  // Does a short piece of the work, and returns whether more is left. It does not throw.
  std::function<bool()> slice;
  // Set for a job that no thread will run.
  bool runs_on_caller = false;
  std::atomic<bool> finished = false;
  // Not finished.wait(), which can miss its wake-up with GCC 12 on Windows.
  std::promise<void> ending;
  std::future<void> ended = ending.get_future();

  // Returns whether more is left.
  bool run_slice();
  // Runs the job here if no thread will.
  void wait();
};

// The handle of a job. Destroying or replacing it cancels the job, and waits until it has stopped,
// so the job may refer to its owner. Work that was given in one piece is always done.
template <class Result = void>
class Job {
 public:
  Job() = default;
  Job(Job&&) noexcept = default;
  Job& operator=(Job&& other) noexcept {
    stop();
    state_ = std::move(other.state_);
    cancelled_ = std::move(other.cancelled_);
    result_ = std::move(other.result_);
    return *this;
  }
  ~Job() { stop(); }

  // From its start until its result is taken.
  bool started() const { return state_ != nullptr; }
  bool finished() const { return state_ && state_->finished; }

  // Waits for the job, and returns its result or throws what it threw.
  Result take() {
    std::exchange(state_, nullptr)->wait();
    return result_.get();
  }

  // No further slice begins.
  void cancel() {
    if (cancelled_) *cancelled_ = true;
  }
  // Cancels without waiting, for a job that owns all that it uses.
  void abandon() {
    cancel();
    state_.reset();
  }

 private:
  friend class JobQueue;

  void stop() {
    cancel();
    if (state_) state_->wait();
  }

  std::shared_ptr<JobState> state_;
  std::shared_ptr<std::atomic<bool>> cancelled_;
  std::future<Result> result_;
};

class JobQueue {
 public:
  enum class Runs : std::uint8_t { on_threads, in_slices };

  // While it lives it is the queue that jobs() gives.
  explicit JobQueue(Runs runs);
  JobQueue(const JobQueue&) = delete;
  JobQueue& operator=(const JobQueue&) = delete;
  ~JobQueue();

  // Work in one piece, such as writing a file.
  template <class Work>
  Job<std::invoke_result_t<Work&>> start(Work work) {
    using Result = std::invoke_result_t<Work&>;
    // A task keeps its function as long as its result, so the work lets go of itself.
    auto task = std::make_shared<std::packaged_task<Result()>>(
        [held = std::make_unique<Work>(std::move(work))]() mutable -> Result {
          return (*std::exchange(held, nullptr))();
        });
    Job<Result> job;
    job.result_ = task->get_future();
    job.state_ = post(JobPriority::normal, [task] {
      (*task)();
      return false;
    });
    return job;
  }

  // Long work. `slice` does a few milliseconds of it, and is called until it returns false.
  Job<> start_sliced(std::function<bool()> slice, JobPriority priority = JobPriority::normal);

  // The main loop calls this once a frame. Without threads it runs one slice, and then more until
  // the time is up. Returns whether any is left to run.
  bool run_slices(std::chrono::microseconds budget);

  bool has_threads() const { return runs_ == Runs::on_threads; }

 private:
  class Lane;

  std::shared_ptr<JobState> post(JobPriority priority, std::function<bool()> slice);

  Runs runs_;
  std::unique_ptr<Lane> normal_;
  std::unique_ptr<Lane> idle_;
  JobQueue* outer_;
};

// The newest queue that lives. With none, one that has threads.
JobQueue& jobs();

}  // namespace plusone::os
