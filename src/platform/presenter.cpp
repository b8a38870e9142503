#include "platform/presenter.hpp"

#include <SDL.h>

#include <optional>
#include <utility>

#include "os/threads.hpp"
#include "platform/event_queue.hpp"

namespace plusone::platform {

Presenter::Presenter(GlContext& context, Threading threading) : context_(context) {
  if (threading == Threading::drawing_thread) {
    thread_ = std::thread([this] { work(); });
    try {
      run([this] { context_.acquire(); });
      return;
    } catch (const WindowError&) {
      stop_thread();
    }
  }
  context_.acquire();
}

Presenter::~Presenter() {
  if (thread_.joinable()) stop_thread();
}

Threading Presenter::threading() const {
  return thread_.joinable() ? Threading::drawing_thread : Threading::single_thread;
}

bool Presenter::idle() {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  return !job_;
}

void Presenter::present(Job draw) {
  start([this, draw = std::move(draw)] {
    const Instant begun = Clock::now();
    draw();
    const Instant drawn = Clock::now();
    context_.swap();
    draw_time_ = (context_.waits_for_display() ? drawn : Clock::now()) - begun;
  });
}

void Presenter::run(Job job) {
  start(std::move(job));
  finish();
}

void Presenter::run_last(Job job) noexcept {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !job_; });
  failure_ = nullptr;
  lock.unlock();
  run(std::move(job));
}

void Presenter::finish() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !job_; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Presenter::start(Job job) {
  if (!thread_.joinable()) {
    job();
    return;
  }
  finish();
  {
    const std::lock_guard lock(mutex_);
    job_ = std::move(job);
  }
  changed_.notify_all();
}

void Presenter::work() {
  std::optional<os::GivingWay> giving_way;
  if (context_.competes_with_keys()) giving_way.emplace();
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return job_ || stopping_; });
    if (!job_) break;
    lock.unlock();

    std::exception_ptr failure;
    try {
      job_();
    } catch (...) {
      failure = std::current_exception();
    }

    lock.lock();
    job_ = nullptr;
    failure_ = failure;
    lock.unlock();
    changed_.notify_all();
    EventQueue::wake();
  }
  context_.release();
  // SDL frees what it keeps for a thread only if it started that thread itself.
  SDL_TLSCleanup();
}

void Presenter::stop_thread() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

}  // namespace plusone::platform
