#pragma once

#include <vector>

#include "client/game.hpp"
#include "platform/event_queue.hpp"
#include "platform/gamepads.hpp"
#include "platform/window.hpp"

namespace plusone::client {

// The default size, grown in quarters by as much as the display is larger than 1920x1080.
platform::PixelSize first_window_size(platform::PixelSize display);

// Keeps the window and the gamepads in step with the settings, and the settings in step with what
// the player does to the window.
class Peripherals {
 public:
  Peripherals(platform::Window& window, Game& game);

  // Call before each wait, and hand on the releases that it returns. Starting SDL's gamepad
  // support can take a while, so that is put off until `pictured`, when there is something to see.
  std::vector<platform::KeyEvent> update(platform::EventQueue& events, bool pictured);
  // The presses and releases of gamepads.
  std::vector<platform::KeyEvent> translate(const platform::StampedEvent& stamped);
  // Whether the gamepad that was being played with has gone since the last call.
  bool take_gamepad_loss() { return std::exchange(gamepad_lost_, false); }

 private:
  void update_window();
  void note_gamepad();

  platform::Window& window_;
  Game& game_;
  platform::Gamepads gamepads_;
  bool gamepad_lost_ = false;
  // The settings as the window last had them, and its own size then.
  bool full_screen_ = false;
  platform::PixelSize asked_size_;
  platform::PixelSize seen_size_;
};

}  // namespace plusone::client
