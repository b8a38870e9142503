// Plays a plan as several jobs of the job queue. The results are the same for any number of them.
#pragma once

#include <atomic>
#include <functional>

#include "analysis/lab/plan.hpp"
#include "os/jobs.hpp"

namespace plusone::lab {

struct Workers {
  // The calling thread is one of them, and the only one if the queue has no threads.
  int jobs = 1;
  // Set it from any thread, or a signal handler, to get the results so far within a few
  // milliseconds.
  const std::atomic<bool>* cancel = nullptr;
  // That of the others.
  os::JobPriority priority = os::JobPriority::normal;
  // Gets the results so far and the share that is done, often and from any of the threads, but
  // never from two at once. They wait for it.
  std::function<void(const Results&, double)> on_progress;
};

// Every `count`th run, starting with run `number` - 1.
struct Shard {
  std::int64_t number = 1;
  std::int64_t count = 1;

  bool operator==(const Shard&) const = default;

  std::int64_t runs_of(std::int64_t all) const { return (all - number + count) / count; }
};

// Returns when the plan is played, its target error is met or it is cancelled.
Results run_plan(const Plan& plan, const Workers& workers = {}, Shard shard = {});

// Adds the next few runs, some milliseconds' worth, to results that began as the plan's blank. The
// slices together give what run_plan does.
Results run_slice(const Plan& plan, Results so_far, const Workers& workers = {});

}  // namespace plusone::lab
