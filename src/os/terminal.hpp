// What a program that runs in a terminal needs: signals, and whether anybody is watching.
#pragma once

#include <atomic>

namespace plusone::os {

bool stderr_is_terminal();

// A file that outgrows its limit then fails like one on a full disk, and does not end the program.
void ignore_file_size_signal();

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

}  // namespace plusone::os
