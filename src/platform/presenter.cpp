#include "platform/presenter.hpp"

#include <SDL.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "os/threads.hpp"
#include "platform/event_queue.hpp"

namespace plusone::platform {
namespace {

// Cocoa hands OpenGL's calls to the main thread, which may be waiting for the drawing one.
bool driver_allows_drawing_thread() {
  const char* driver = SDL_GetCurrentVideoDriver();
  return driver == nullptr || std::string_view(driver) != "cocoa";
}

}  // namespace

Presenter::Presenter(GlContext& context, Threading threading, std::function<Instant()> now)
    : context_(context), now_(std::move(now)) {
  if (threading == Threading::drawing_thread && driver_allows_drawing_thread()) {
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

void Presenter::present(Frame frame) {
  start([this, frame = std::move(frame)] {
    context_.sync() == Sync::animation_frames ? draw_for_browser(frame) : draw_and_swap(frame);
  });
}

void Presenter::draw_and_swap(const Frame& frame) {
  const Instant begun = now_();
  frame.draw();
  frame.finish();
  const Instant submitted = now_();
  context_.swap();
  const bool vsync = context_.sync() == Sync::vsync;
  // Mesa blocks at the first drawing after a swap, where the wait would pass for the next frame's
  // work, and that frame would grow old in it.
  if (vsync) {
    frame.touch_buffer();
    frame.finish();
  }
  timing_ = {submitted, now_()};
  draw_time_ = (vsync ? submitted : timing_->released) - begun;
}

// A browser's GPU works behind the page's back, and a browser that is slow to call may only be
// saving power. So the GPU's time counts only while frames are late as well.
void Presenter::draw_for_browser(const Frame& frame) {
  constexpr std::chrono::milliseconds kLate{21};
  const Instant begun = now_();
  const Clock::duration interval = begun - std::exchange(last_begun_, begun);
  frame.draw();
  draw_time_ = now_() - begun;
  if (interval > kLate) draw_time_ = std::max(draw_time_, std::min(interval, context_.time_gpu()));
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
