#include "client/tools/lab_worker.hpp"

#include <algorithm>

#include "os/threads.hpp"

namespace plusone::client {

lab::Workers idle_workers() {
  return {.jobs = os::jobs().has_threads() ? std::max(1, os::usable_cores() - 1) : 1,
          .priority = os::JobPriority::idle};
}

struct LabWorker::Batch {
  LabRequest request;
  ui::LabFindings findings;
  std::optional<lab::Plan> plan;
  lab::Results results;
  bool is_over = false;
  std::atomic<bool> is_outdated = false;
  std::atomic<bool> cancel = false;

  // Returns whether the round goes on.
  bool play_slice(lab::Workers workers, std::chrono::steady_clock::time_point round_end) {
    const bool is_first = !plan;
    if (is_first) results = plan.emplace(plan_request(request, findings)).blank;
    workers.cancel = &cancel;
    results = lab::run_slice(*plan, std::move(results), workers);
    is_over = results.runs == results.sampling.runs || results.ending != lab::Ending::all_runs;
    const bool shows_now = is_over || is_first || is_outdated;
    if (!shows_now && std::chrono::steady_clock::now() < round_end) return true;
    if (results.runs > 0) note_results(results, findings);
    return false;
  }
};

// The one wait, when the game closes: a round must not outlive the queue that it uses.
LabWorker::~LabWorker() {
  if (batch_) batch_->cancel = true;
}

void LabWorker::ask(const LabRequest& request) {
  if (round_.finished()) take_round();
  if (round_.started()) {
    batch_->is_outdated = batch_->request != request;
  } else {
    if (!batch_ || batch_->request != request) {
      batch_ = std::make_shared<Batch>();
      batch_->request = request;
    }
    batch_->is_outdated = false;
    if (!batch_->is_over) start_round();
  }
  is_current_ = shown_ && shown_request_ == request;
}

void LabWorker::take_round() {
  try {
    round_.take();
  } catch (const std::exception& error) {
    batch_->findings.figures.clear();
    batch_->findings.problem = error.what();
    batch_->is_over = true;
  }
  shown_ = batch_->findings;
  shown_request_ = batch_->request;
}

void LabWorker::start_round() {
  const auto end = std::chrono::steady_clock::now() + round_length_;
  round_ = os::jobs().start_sliced(
      [batch = batch_, workers = idle_workers(), end] { return batch->play_slice(workers, end); },
      os::JobPriority::idle);
}

}  // namespace plusone::client
