// What a program that runs in a terminal needs: signals, and whether anybody is watching.
#pragma once

#include <atomic>

namespace plusone::os {

// Call it first. From then on the streams carry UTF-8 byte for byte, with no change of line ends.
void prepare_standard_streams();

bool stderr_is_terminal();

// Whether standard error goes where nobody will look, as when a desktop's launcher starts the
// program: not to a terminal, a pipe, or a file that was opened for this run.
bool stderr_goes_unread();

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
  void (*earlier_handler_)(int) = nullptr;
};

}  // namespace plusone::os
