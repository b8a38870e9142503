#pragma once

#include <SDL_gamecontroller.h>

#include <bitset>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/keyboard.hpp"

namespace plusone::platform {

// Turns SDL's events for any number of gamepads into presses, each followed by exactly one release.
//
// SDL is kept from reading gamepads by itself, as it would then sleep in steps of a millisecond
// and no longer wake for a key. Have the EventQueue poll them while `need_polling()`.
class Gamepads {
 public:
  static constexpr std::chrono::milliseconds kSearchInterval{500};

  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  // Starts SDL's gamepad support, which may take a moment, or stops it and releases all.
  std::vector<KeyEvent> set_enabled(bool enabled, Instant now);
  void set_dead_zone(double share) { dead_zone_ = share; }

  // Looks for new gamepads, if it is time to. They announce themselves by events.
  void search(Instant now);
  bool need_polling() const { return focused_ && !pads_.empty(); }

  // Unplugging and losing focus release what was held.
  std::vector<KeyEvent> translate(const StampedEvent& stamped);

  // Of the gamepad that was last used or plugged in.
  std::optional<std::string> name() const;
  PadFamily family() const;

 private:
  using Buttons = std::bitset<kButtonCount>;
  // From -1 to 1, with y downwards.
  struct Stick {
    double x = 0;
    double y = 0;
  };
  struct Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> handle;
    Buttons down;
    Stick left;
    Stick right;
  };

  void open(int index);
  void move_axis(Pad& pad, const SDL_ControllerAxisEvent& event) const;
  // `up` is the first of the stick's four buttons.
  static void lean(Buttons& down, Stick stick, Button up, double dead_zone);
  SDL_GameController* current() const;
  std::vector<KeyEvent> changes(Instant at);

  bool enabled_ = false;
  bool started_ = false;
  bool focused_ = true;
  double dead_zone_ = 0;
  std::map<SDL_JoystickID, Pad> pads_;
  SDL_JoystickID last_used_ = -1;
  // On any pad, as of the last event, and those of them that were passed on as presses.
  Buttons down_;
  Buttons pressed_;
  Instant next_search_ = Instant::min();
  Instant deaf_until_ = Instant::min();
};

}  // namespace plusone::platform
