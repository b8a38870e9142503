#pragma once

#include <vector>

#include "platform/keyboard.hpp"
#include "platform/native_keys.hpp"

namespace plusone::platform {

// SDL's events, each stamped when it arrives. SDL's own timestamp is the moment of pumping in
// whole milliseconds, so a stamp is only as good as the main thread's habit of waiting here. A key
// that was seen late is dated back, where the system says when it went down.
class EventQueue {
 public:
  explicit EventQueue(const std::optional<ServerClock>& clock = {})
      : native_(make_native_keys(clock)) {}

  // Sleeps until there is an event or the deadline has passed.
  void wait_until(Instant deadline);

  // Stamps what has arrived, without sleeping. Call it between the parts of any longer job.
  void collect();

  // A gamepad cannot end a wait. With this on, a wait looks at gamepads every millisecond, and a
  // key still ends it at once.
  void poll_gamepads(bool on) { polls_gamepads_ = on; }

  // The events so far, in the order of their arrival.
  std::vector<StampedEvent> take();

  // What happened before this instant has been collected. A later key may still be on its way.
  Instant complete_until() const;

  // Ends a wait. For any thread.
  static void wake();

 private:
  void add(const SDL_Event& event, Instant arrived, Instant absent_at);

  std::unique_ptr<NativeKeys> native_;
  std::vector<StampedEvent> events_;
  Instant looked_ = Clock::now();
  bool polls_gamepads_ = false;
};

}  // namespace plusone::platform
