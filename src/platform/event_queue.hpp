#pragma once

#include <vector>

#include "platform/keyboard.hpp"

namespace plusone::platform {

// SDL's events, each stamped when it arrives. SDL's own timestamp is the moment of pumping in
// whole milliseconds, so a stamp is only as good as the main thread's habit of waiting here.
class EventQueue {
 public:
  // Sleeps until there is an event or the deadline has passed.
  void wait_until(Instant deadline);

  // Stamps what has arrived, without sleeping. Call it between the parts of any longer job.
  void collect();

  // The events so far, oldest first.
  std::vector<StampedEvent> take();

  // Ends a wait. For any thread.
  static void wake();

 private:
  std::vector<StampedEvent> events_;
};

}  // namespace plusone::platform
