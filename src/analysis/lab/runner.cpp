#include "analysis/lab/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>

#include "analysis/lab/play.hpp"

namespace plusone::lab {
namespace {

// The target error is looked at after these many runs each time, but not at the first: the
// interval of a few runs is too uncertain itself to stop on.
constexpr std::int64_t kRunsBetweenChecks = 50;
// How far the other threads may get ahead of a slow batch, for each of them.
constexpr std::int64_t kBatchesAhead = 32;
// For each of several threads, so that starting them and waiting for the last costs little.
constexpr std::int64_t kBatchesInASlice = 8;

// Enough play to make the lock's cost vanish, and little enough to share out evenly.
std::int64_t runs_in_a_batch(const Plan& plan) {
  constexpr EnumArray<Activity, std::int64_t> kFights{{64, 64, 8, 2}};
  return std::max<std::int64_t>(1, kFights[plan.blank.activity] / std::ssize(plan.cases));
}

double widest_error(const Results& results) {
  double widest = 0;
  for (const Cell& cell : results.cells) {
    if (const auto rate = cell.totals.rate(Share::win)) {
      widest = std::max(widest, rate->margin());
    }
  }
  return widest;
}

// Threads take batches of runs as they become free, but the outcomes are counted strictly in
// order. So whenever the count stops, it holds the first runs and no others.
class BatchRunner {
 public:
  // Goes on from `so_far` until it has `runs`.
  BatchRunner(const Plan& plan, const Workers& workers, Shard shard, Results so_far,
              std::int64_t runs)
      : plan_(plan),
        workers_(workers),
        shard_(shard),
        first_(so_far.runs),
        runs_(runs),
        batch_size_(runs_in_a_batch(plan)),
        results_(std::move(so_far)) {}

  Results run() {
    // Without threads, a helper would start only when nothing is left for it.
    const std::int64_t wanted = os::jobs().has_threads() ? workers_.jobs : 1;
    std::vector<os::Job<>> helpers;
    for (std::int64_t job = 1; job < std::min(wanted, batches()); ++job) {
      helpers.push_back(os::jobs().start_sliced(
          [this] {
            work();
            return false;
          },
          workers_.priority));
    }
    work();
    // Waits for the batches that they have taken.
    helpers.clear();
    if (fault_) std::rethrow_exception(fault_);
    return std::move(results_);
  }

 private:
  // For each run in turn, an outcome for each cell. Cut short if it was cancelled.
  using Outcomes = std::vector<RunOutcome>;

  void work() {
    try {
      Simulator simulator(workers_.cancel);
      while (const std::optional<std::int64_t> batch = take())
        hand_in(*batch, play(simulator, *batch));
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      fault_ = std::current_exception();
      stopped_ = true;
      changed_.notify_all();
    }
  }

  std::int64_t batches() const { return (runs_ - first_ + batch_size_ - 1) / batch_size_; }
  std::int64_t run_at(std::int64_t index) const { return index * shard_.count + shard_.number - 1; }
  std::int64_t end_of(std::int64_t batch) const {
    return std::min(runs_, first_ + (batch + 1) * batch_size_);
  }

  std::optional<std::int64_t> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock,
                  [&] { return stopped_ || taken_ - counted_ < kBatchesAhead * workers_.jobs; });
    if (stopped_ || taken_ == batches()) return std::nullopt;
    return taken_++;
  }

  Outcomes play(Simulator& simulator, std::int64_t batch) const {
    Outcomes outcomes;
    outcomes.reserve(static_cast<std::size_t>(batch_size_) * plan_.cases.size());
    for (std::int64_t index = first_ + batch * batch_size_; index < end_of(batch); ++index) {
      const std::uint64_t seed = seed_of_run(plan_.blank.sampling.seed, run_at(index));
      for (const std::optional<RunSetup>& played : plan_.cases) {
        const std::optional<RunOutcome> outcome =
            played ? simulator.play(*played, seed) : RunOutcome{};
        if (!outcome) return outcomes;
        outcomes.push_back(*outcome);
      }
    }
    return outcomes;
  }

  void hand_in(std::int64_t batch, Outcomes outcomes) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(batch, std::move(outcomes));
    while (!stopped_ && waiting_.contains(counted_)) {
      count_batch(waiting_.extract(counted_).mapped());
      ++counted_;
    }
    changed_.notify_all();
    if (workers_.on_progress) workers_.on_progress(results_, share_done());
  }

  void count_batch(std::span<const RunOutcome> outcomes) {
    const std::size_t cells = plan_.cases.size();
    while (!stopped_ && results_.runs < end_of(counted_)) {
      if (outcomes.size() < cells) {
        stop(Ending::interrupted);
        return;
      }
      count_run(outcomes.first(cells));
      outcomes = outcomes.subspan(cells);
      if (meets_target()) stop(Ending::target_error);
    }
  }

  void count_run(std::span<const RunOutcome> outcomes) {
    const std::int64_t run = run_at(results_.runs++);
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      if (!plan_.cases[i]) continue;
      Cell& cell = results_.cells[i];
      cell.totals.add(outcomes[i], run);
      if (cell.baseline) cell.differences.add(outcomes[i], outcomes[*cell.baseline]);
    }
  }

  bool meets_target() const {
    const std::optional<double> target = results_.sampling.target_error;
    const std::int64_t runs = results_.runs;
    const bool due = runs == results_.sampling.runs ||
                     (runs > kRunsBetweenChecks && runs % kRunsBetweenChecks == 0);
    return target && due && widest_error(results_) <= *target;
  }

  void stop(Ending ending) {
    results_.ending = ending;
    stopped_ = true;
  }

  // An error shrinks with the root of the number of runs.
  double share_done() const {
    const double by_runs = static_cast<double>(results_.runs) / static_cast<double>(runs_);
    const std::optional<double> target = results_.sampling.target_error;
    if (!target || results_.runs == 0) return by_runs;
    const double nearness = *target / widest_error(results_);
    return std::clamp(nearness * nearness, by_runs, 1.0);
  }

  const Plan& plan_;
  const Workers& workers_;
  Shard shard_;
  std::int64_t first_;
  std::int64_t runs_;
  std::int64_t batch_size_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::int64_t taken_ = 0;
  std::int64_t counted_ = 0;
  std::map<std::int64_t, Outcomes> waiting_;
  bool stopped_ = false;
  std::exception_ptr fault_;
  Results results_;
};

}  // namespace

Results run_plan(const Plan& plan, const Workers& workers, Shard shard) {
  return BatchRunner(plan, workers, shard, plan.blank, shard.runs_of(plan.blank.sampling.runs))
      .run();
}

Results run_slice(const Plan& plan, Results so_far, const Workers& workers) {
  const std::int64_t batches = workers.jobs > 1 ? kBatchesInASlice * workers.jobs : 1;
  const std::int64_t runs =
      std::min(plan.blank.sampling.runs, so_far.runs + batches * runs_in_a_batch(plan));
  return BatchRunner(plan, workers, {}, std::move(so_far), runs).run();
}

}  // namespace plusone::lab
