#include "ui/panels/lab/lab_worker.hpp"

#include <algorithm>
#include <utility>

#include "analysis/lab/runner.hpp"
#include "os/threads.hpp"

namespace plusone::ui {
namespace {

// A dragged slider gives a brief every frame. Each gets this long, so that it has figures to show.
constexpr std::chrono::milliseconds kLeastTimeForBrief{150};
// On a slow or busy machine the first figures take longer than that.
constexpr std::chrono::milliseconds kTimeForFirstFigures{3000};
constexpr std::chrono::milliseconds kTimeBetweenFindings{80};
constexpr std::chrono::milliseconds kUnwatchedAfter{200};

}  // namespace

LabCrew idle_crew() {
  return {std::max(1, os::usable_cores() - 1), os::run_only_when_idle};
}

LabWorker::~LabWorker() {
  if (!thread_.joinable()) return;
  closing_ = true;
  cancel_ = true;
  ++pulse_;
  pulse_.notify_all();
  thread_.join();
}

void LabWorker::ask(const LabBrief& brief) {
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
    // The old findings go back, for a worker to free.
    if (std::exchange(has_news_, false)) std::swap(shown_, latest_);
    const auto patience = shown_.brief == posted_ ? kLeastTimeForBrief : kTimeForFirstFigures;
    if (posted_ == 0 || (brief != brief_ && crew_.now() >= posted_at_ + patience)) post(brief);
  }
  holding_back_ = brief != brief_;
  ++pulse_;
  pulse_.notify_all();
}

void LabWorker::post(const LabBrief& brief) {
  brief_ = brief;
  posted_at_ = crew_.now();
  cancel_ = true;
  ++posted_;
  if (has_threads() && !thread_.joinable()) thread_ = std::thread([this] { serve(); });
}

void LabWorker::serve() {
  if (crew_.on_start) crew_.on_start();
  for (std::uint32_t pulse = pulse_; !closing_; pulse = pulse_) {
    if (!work()) pulse_.wait(pulse);
  }
}

bool LabWorker::work() {
  if (!is_watched() || (taken_ == posted_ && !job_)) return false;
  try {
    if (taken_ != posted_) take_brief();
    play_slice();
  } catch (const std::exception& error) {
    LabFindings& findings = job_.value().findings;
    findings.figures.clear();
    findings.problem = error.what();
    publish(findings);
    job_.reset();
  }
  return true;
}

bool LabWorker::is_watched() {
  const std::uint32_t pulse = pulse_;
  if (std::exchange(pulse_seen_, pulse) == pulse) {
    return crew_.now() <= pulse_seen_at_ + kUnwatchedAfter;
  }
  pulse_seen_at_ = crew_.now();
  return true;
}

void LabWorker::take_brief() {
  job_ = Job{.next_report = crew_.now() + kTimeBetweenFindings};
  LabBrief brief;
  {
    const std::scoped_lock lock(mutex_);
    brief = brief_;
    taken_ = posted_;
    cancel_ = false;
  }
  job_->plan = plan_brief(brief, job_->findings);
  job_->results = job_->plan.blank;
}

void LabWorker::play_slice() {
  lab::Results& results = job_->results;
  results = lab::run_slice(
      job_->plan, std::move(results),
      {.jobs = std::max(1, crew_.threads), .cancel = &cancel_, .on_thread_start = crew_.on_start});
  const bool over =
      results.runs == results.sampling.runs || results.ending != lab::Ending::all_runs;
  if (results.runs > 0 && (over || crew_.now() >= job_->next_report)) {
    note_results(results, job_->findings);
    publish(job_->findings);
    job_->next_report = crew_.now() + kTimeBetweenFindings;
  }
  if (over) job_.reset();
}

void LabWorker::publish(const LabFindings& findings) {
  Answer answer{taken_, std::make_unique<LabFindings>(findings)};
  const std::scoped_lock lock(mutex_);
  std::swap(latest_, answer);
  has_news_ = true;
}

}  // namespace plusone::ui
