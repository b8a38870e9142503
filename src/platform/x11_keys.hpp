#pragma once

#include <bitset>
#include <optional>

#include "platform/keyboard.hpp"
#include "platform/server_clock.hpp"

namespace plusone::platform {

// What an X server knows of a key and SDL does not pass on: when it went down, and that it was
// down before the window had the focus. With any other video driver it changes nothing.
class X11Keys {
 public:
  // Asks SDL for the server's own events, so the window must be open. Without a `clock` it
  // learns from the keys whether to trust the server's.
  explicit X11Keys(const std::optional<ServerClock>& clock = {});

  // Asks again if need be: sdl2-compat forgets whenever another part of SDL is started.
  void keep_listening() const;

  // For each SDL_SYSWMEVENT. It comes just before the event that SDL makes of it.
  void note(const SDL_SysWMEvent& event);
  // For every other event.
  void correct(StampedEvent& stamped);

 private:
  struct Noted {
    Instant at;
    bool repeat = false;
  };

  void note_key(std::uint32_t server_time, std::uint8_t code, bool down);

  bool on_x11_;
  ServerClock clock_;
  // By X's key code.
  std::bitset<256> held_before_focus_;
  std::optional<Noted> noted_;
};

}  // namespace plusone::platform
