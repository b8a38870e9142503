#pragma once

#include <memory>
#include <optional>

#include "platform/keyboard.hpp"
#include "platform/server_clock.hpp"

namespace plusone::platform {

// What the system knows of a key and SDL does not pass on, above all when it went down. This one
// knows nothing, so a key is dated by its arrival.
class NativeKeys {
 public:
  virtual ~NativeKeys() = default;

  // Sleeps until there may be an event, for at most this long. False leaves that to SDL.
  virtual bool wait(Clock::duration /*longest*/) { return false; }
  // Before SDL is asked for its events.
  virtual void listen() {}
  // For each SDL_SYSWMEVENT. It comes just before the event that SDL makes of it, and was not there
  // yet at `absent_at`.
  virtual void note(const SDL_SysWMEvent& /*event*/, Instant /*absent_at*/) {}
  // For every other event.
  virtual void correct(StampedEvent& /*stamped*/) {}
};

// The best for this system. The window must be open. Without a `clock` it learns from the keys
// whether to trust the display server's.
std::unique_ptr<NativeKeys> make_native_keys(const std::optional<ServerClock>& clock);

}  // namespace plusone::platform
