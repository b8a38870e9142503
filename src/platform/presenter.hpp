#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "platform/frame_pacer.hpp"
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

  struct Frame {
    Job draw;
    // Returns when the GPU has done all that it was told.
    Job finish;
    // Draws on the window's next buffer, which a driver may only then wait for.
    Job touch_buffer;
  };

  // Falls back to a single thread if the driver refuses the context to a second one.
  Presenter(GlContext& context, Threading threading, std::function<Instant()> now = Clock::now);
  Presenter(const Presenter&) = delete;
  Presenter& operator=(const Presenter&) = delete;
  ~Presenter();

  Threading threading() const;

  // Whether the last job is over. Rethrows what it threw.
  bool idle();

  // Starts to draw and show a frame. Wakes the event queue when the next one can be drawn.
  void present(Frame frame);

  // Runs a job with the context, and waits for it.
  void run(Job job);

  // As run, for a destructor: what an earlier job threw is dropped.
  void run_last(Job job) noexcept;

  // Waits for the last job. Rethrows what it threw.
  void finish();

  // How long the last frame took to draw, apart from waiting for the display. Only while idle.
  Clock::duration draw_time() const { return draw_time_; }
  // Of the last frame, once. Only while idle.
  std::optional<SwapTiming> take_timing() { return std::exchange(timing_, std::nullopt); }

 private:
  void draw_and_swap(const Frame& frame);
  void draw_for_browser(const Frame& frame);
  void start(Job job);
  void work();
  void stop_thread();

  GlContext& context_;
  std::function<Instant()> now_;
  Clock::duration draw_time_{};
  std::optional<SwapTiming> timing_;
  Instant last_begun_ = now_();

  std::mutex mutex_;
  std::condition_variable changed_;
  Job job_;  // Stays set while it runs.
  std::exception_ptr failure_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace plusone::platform
