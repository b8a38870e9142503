// A long job in a terminal: its progress, and Ctrl-C.
#pragma once

#include <atomic>
#include <chrono>

namespace plusone::cli {

// While it lives, Ctrl-C sets its flag instead of ending the program. One at a time.
class InterruptCatcher {
 public:
  InterruptCatcher();
  ~InterruptCatcher();
  InterruptCatcher(const InterruptCatcher&) = delete;
  InterruptCatcher& operator=(const InterruptCatcher&) = delete;

  static const std::atomic<bool>& flag();

 private:
  void (*earlier_handler_)(int);
};

// A line on standard error, if that is a terminal. It is wiped at the end.
class ProgressBar {
 public:
  ProgressBar();
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // Cheap to call often.
  void show(double share_done);

 private:
  using Clock = std::chrono::steady_clock;

  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point began_ = Clock::now();
  Clock::time_point last_drawn_ = began_;
};

}  // namespace plusone::cli
