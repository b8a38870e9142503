#include "ui/lab/lab_worker.hpp"

#include <algorithm>
#include <utility>

#include "analysis/lab/runner.hpp"
#include "platform/priority.hpp"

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
  return {std::max(1, platform::usable_cores() - 1), platform::run_only_when_idle};
}

LabWorker::~LabWorker() {
  if (!thread_.joinable()) return;
  closing_ = true;
  cancel_ = true;
  for (auto* signal : {&posted_, &pulse_}) {
    ++*signal;
    signal->notify_all();
  }
  thread_.join();
}

void LabWorker::ask(const LabBrief& brief) {
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
    // The old findings go back, for a worker to free.
    if (std::exchange(has_news_, false)) std::swap(shown_, latest_);
    const auto patience = shown_.brief == posted_ ? kLeastTimeForBrief : kTimeForFirstFigures;
    if (brief != brief_ && Clock::now() >= posted_at_ + patience) post(brief);
  }
  holding_back_ = brief != brief_;
  ++pulse_;
  pulse_.notify_all();
}

void LabWorker::post(const LabBrief& brief) {
  brief_ = brief;
  posted_at_ = Clock::now();
  cancel_ = true;
  ++posted_;
  posted_.notify_all();
  if (!thread_.joinable()) thread_ = std::thread([this] { serve(); });
}

void LabWorker::serve() {
  if (crew_.on_start) crew_.on_start();
  for (std::uint32_t number = 0;;) {
    posted_.wait(number);
    LabBrief brief;
    {
      const std::scoped_lock lock(mutex_);
      brief = brief_;
      number = posted_;
      cancel_ = false;
    }
    if (closing_) return;
    work_on(brief, number);
  }
}

void LabWorker::work_on(const LabBrief& brief, std::uint32_t number) {
  LabFindings findings;
  const auto report = [&](const lab::Results& results) {
    if (results.runs == 0) return;
    note_results(results, findings);
    publish(findings, number);
  };
  Clock::time_point next_report = Clock::now() + kTimeBetweenFindings;
  const auto on_progress = [&](const lab::Results& results, double /*done*/) {
    if (Clock::now() >= next_report) {
      report(results);
      next_report = Clock::now() + kTimeBetweenFindings;
    }
    pause_while_unwatched();
  };
  try {
    report(lab::run_plan(plan_brief(brief, findings), {.jobs = crew_.threads,
                                                       .cancel = &cancel_,
                                                       .on_thread_start = crew_.on_start,
                                                       .on_progress = on_progress}));
  } catch (const std::exception& error) {
    findings.figures.clear();
    findings.problem = error.what();
    publish(findings, number);
  }
}

void LabWorker::publish(const LabFindings& findings, std::uint32_t number) {
  Answer answer{number, std::make_unique<LabFindings>(findings)};
  const std::scoped_lock lock(mutex_);
  std::swap(latest_, answer);
  has_news_ = true;
}

void LabWorker::pause_while_unwatched() {
  const std::uint32_t pulse = pulse_;
  if (std::exchange(pulse_seen_, pulse) != pulse) {
    pulse_seen_at_ = Clock::now();
  } else if (!cancel_ && Clock::now() > pulse_seen_at_ + kUnwatchedAfter) {
    pulse_.wait(pulse);
  }
}

}  // namespace plusone::ui
