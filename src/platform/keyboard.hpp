#pragma once

#include <SDL_events.h>

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "platform/clock.hpp"
#include "platform/key_names.hpp"

namespace plusone::platform {

struct StampedEvent {
  SDL_Event event{};
  // When it happened, as nearly as is known.
  Instant at;
  // When the program first saw it.
  Instant arrived;
};

struct KeyEvent {
  Key key = SDL_SCANCODE_UNKNOWN;
  bool down = false;
  bool shift = false;
  // Ctrl, Alt or the system key is held, so the press is a shortcut and not a move.
  bool shortcut = false;
  Instant at;
};

// Turns SDL's events into presses that a finger made, each followed by exactly one release.
class Keyboard {
 public:
  // A key that is already down when focus returns shows up this soon as a press, by auto-repeat.
  static constexpr std::chrono::milliseconds kFocusGrace{100};

  // Usually none or one; losing focus releases every held key.
  std::vector<KeyEvent> translate(const StampedEvent& stamped);

 private:
  std::optional<KeyEvent> translate_key(const SDL_KeyboardEvent& event, Instant at);
  std::vector<KeyEvent> release_all(Instant at);

  std::bitset<SDL_NUM_SCANCODES> held_;
  bool lost_focus_ = false;
  Instant deaf_until_ = Instant::min();
};

}  // namespace plusone::platform
