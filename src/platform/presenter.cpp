#include "platform/presenter.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

#include <optional>
#include <utility>

#include "os/threads.hpp"
#include "platform/event_queue.hpp"

namespace plusone::platform {

Presenter::Presenter(Window& window, Threading threading) : window_(window) {
  if (threading == Threading::drawing_thread) {
    thread_ = std::thread([this] { work(); });
    try {
      run([this] { window_.acquire_context(); });
      return;
    } catch (const WindowError&) {
      stop_thread();
    }
  }
  window_.acquire_context();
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
    // Also keeps the driver from queueing frames, each of which would be one more of lag.
    glFinish();
    const Instant drawn = Clock::now();
    window_.swap();
    draw_time_ = (window_.waits_for_display() ? drawn : Clock::now()) - begun;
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
  if (window_.competes_with_keys()) giving_way.emplace();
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
  window_.release_context();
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
