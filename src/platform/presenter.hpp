#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "platform/window.hpp"

namespace plusone::platform {

enum class Threading {
  // A second thread draws, so the main one is free to stamp keys as they arrive.
  drawing_thread,
  // For drivers that fail off the main thread. A key that arrives during drawing is stamped late.
  single_thread,
};

// Holds the OpenGL context and runs all that needs it.
//
// The threads take turns with a frame: the main one builds it only while the presenter is idle,
// and leaves it alone until it is idle again. So nothing is copied, and no frame waits in a queue
// growing old.
class Presenter {
 public:
  using Job = std::function<void()>;

  // Falls back to a single thread if the driver refuses the context to a second one.
  Presenter(GlContext& context, Threading threading);
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  ~Presenter();

  Threading threading() const;

  // Whether the last job is over. Rethrows what it threw.
  bool idle();

  // Starts `draw` and then shows the result. Wakes the event queue when that is done.
  // `draw` must wait for the driver to finish, or draw_time() misses that work.
  void present(Job draw);

  // Runs a job with the context, and waits for it.
  void run(Job job);

  // As run, for a destructor: what an earlier job threw is dropped.
  void run_last(Job job) noexcept;

  // Waits for the last job. Rethrows what it threw.
  void finish();

  // How long the last frame took to draw, apart from waiting for the display. Only while idle.
  Clock::duration draw_time() const { return draw_time_; }

 private:
  void start(Job job);
  void work();
  void stop_thread();

  GlContext& context_;
  Clock::duration draw_time_{};

  std::mutex mutex_;
  std::condition_variable changed_;
  Job job_;  // Stays set while it runs.
  std::exception_ptr failure_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace plusone::platform
