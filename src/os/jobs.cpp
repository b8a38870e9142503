#include "os/jobs.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "os/system_traits.hpp"
#include "os/threads.hpp"

namespace plusone::os {
namespace {

std::atomic<JobQueue*> newest_queue = nullptr;
thread_local bool on_idle_thread = false;

}  // namespace

bool JobState::run_slice() {
  if (finished) return false;
  if (slice()) return true;
  // What the job holds, such as an open file, is let go before anyone hears that it is done.
  slice = nullptr;
  finished = true;
  ending.set_value();
  return false;
}

void JobState::wait() {
  while (runs_on_caller && run_slice()) {
  }
  ended.wait();
}

// The jobs of one priority. A job never waits for another: with no thread free, one is added.
class JobQueue::Lane {
 public:
  explicit Lane(JobPriority priority) : priority_(priority) {}
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  // Returns false if there was no thread. A job that is ending may add another.
  bool join_threads() {
    std::unique_lock lock(mutex_);
    closing_ = true;
    std::vector<std::thread> ending = std::exchange(threads_, {});
    lock.unlock();
    posted_.notify_all();
    for (std::thread& thread : ending) thread.join();
    return !ending.empty();
  }

  void post(std::shared_ptr<JobState> job) {
    const std::scoped_lock lock(mutex_);
    // The thread first: if none can be made, no job is left behind without a handle.
    if (!job->runs_on_caller && waiting_.size() >= free_threads_) {
      threads_.emplace_back([this] { serve(); });
    }
    waiting_.push_back(std::move(job));
    posted_.notify_one();
  }

  // The jobs take turns. Returns false if there was none.
  bool run_next_slice() {
    if (waiting_.empty()) return false;
    std::shared_ptr<JobState> job = take_next();
    if (job->run_slice()) waiting_.push_back(std::move(job));
    return true;
  }

  bool has_jobs() const { return !waiting_.empty(); }

 private:
  std::shared_ptr<JobState> take_next() {
    std::shared_ptr<JobState> job = std::move(waiting_.front());
    waiting_.pop_front();
    return job;
  }

  void serve() {
    on_idle_thread = priority_ == JobPriority::idle;
    if (on_idle_thread) run_only_when_idle();
    while (const std::shared_ptr<JobState> job = wait_for_job()) {
      while (job->run_slice()) {
      }
    }
  }

  std::shared_ptr<JobState> wait_for_job() {
    std::unique_lock lock(mutex_);
    ++free_threads_;
    posted_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    --free_threads_;
    return waiting_.empty() ? nullptr : take_next();
  }

  JobPriority priority_;
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::shared_ptr<JobState>> waiting_;
  std::vector<std::thread> threads_;
  std::size_t free_threads_ = 0;
  bool closing_ = false;
};

JobQueue::JobQueue(Runs runs)
    : runs_(runs),
      normal_(std::make_unique<Lane>(JobPriority::normal)),
      idle_(std::make_unique<Lane>(JobPriority::idle)),
      outer_(newest_queue.exchange(this)) {}

JobQueue::~JobQueue() {
  // Both lanes stay until all is done, as a job may start another.
  while (idle_->join_threads() || normal_->join_threads() || run_slices({})) {
  }
  newest_queue = outer_;
}

Job<> JobQueue::start_sliced(std::function<bool()> slice, JobPriority priority) {
  const auto outcome = std::make_shared<std::promise<void>>();
  Job<> job;
  job.result_ = outcome->get_future();
  job.cancelled_ = std::make_shared<std::atomic<bool>>(false);
  job.state_ = post(priority, [slice = std::move(slice), outcome, cancelled = job.cancelled_] {
    try {
      if (!*cancelled && slice()) return true;
      outcome->set_value();
    } catch (...) {
      outcome->set_exception(std::current_exception());
    }
    return false;
  });
  return job;
}

bool JobQueue::run_slices(std::chrono::microseconds budget) {
  if (has_threads()) return false;
  const auto until = std::chrono::steady_clock::now() + budget;
  while ((normal_->run_next_slice() || idle_->run_next_slice()) &&
         std::chrono::steady_clock::now() < until) {
  }
  return normal_->has_jobs() || idle_->has_jobs();
}

// NOLINTNEXTLINE(misc-no-recursion): one level, to hand an idle job over
std::shared_ptr<JobState> JobQueue::post(JobPriority priority, std::function<bool()> slice) {
  auto job = std::make_shared<JobState>();
  job->slice = std::move(slice);
  job->runs_on_caller = !has_threads();
  if (priority == JobPriority::idle && has_threads() && !on_idle_thread) {
    // A starved idle thread may hold its lane's lock, so another thread waits for that.
    post(JobPriority::normal, [this, job] {
      idle_->post(job);
      return false;
    });
  } else {
    (priority == JobPriority::idle ? idle_ : normal_)->post(job);
  }
  return job;
}

JobQueue& jobs() {
  if (JobQueue* newest = newest_queue) return *newest;
  static JobQueue usual(kSystem.has_threads ? JobQueue::Runs::on_threads
                                            : JobQueue::Runs::in_slices);
  return usual;
}

}  // namespace plusone::os
