// What keys and a gamepad's buttons are called, on the screen and in files.
#pragma once

#include <SDL_scancode.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plusone::platform {

// A key by its physical position, whatever the layout prints on it. A gamepad's buttons are keys
// too, numbered past the keyboard's, so that all which takes a press takes either.
using Key = SDL_Scancode;

enum class Device : std::uint8_t { keyboard, gamepad };

// By position, as on an Xbox pad. The triggers and each stick's four ways count as buttons.
enum class Button : std::uint8_t {
  a,
  b,
  x,
  y,
  back,
  start,
  left_stick,
  right_stick,
  left_shoulder,
  right_shoulder,
  left_trigger,
  right_trigger,
  pad_up,
  pad_down,
  pad_left,
  pad_right,
  stick_up,
  stick_down,
  stick_left,
  stick_right,
  right_stick_up,
  right_stick_down,
  right_stick_left,
  right_stick_right,
};
inline constexpr int kButtonCount = static_cast<int>(Button::right_stick_right) + 1;

// Whose markings a gamepad bears. A single Joy-Con is held sideways; a pair is like Nintendo's pad.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo, left_joy_con, right_joy_con };

constexpr Key key_of(Button button) {
  return static_cast<Key>(SDL_NUM_SCANCODES + static_cast<int>(button));
}

constexpr Device device_of(Key key) {
  return key >= SDL_NUM_SCANCODES ? Device::gamepad : Device::keyboard;
}

// What the current layout prints on the key, short enough for a key cap.
std::string key_label(Key key, PadFamily family = PadFamily::xbox);

// False for a button that such a gamepad lacks.
bool has_key(PadFamily family, Key key);

// For files, and the same under every layout: a key is named after the US keyboard's.
std::string_view key_name(Key key);
std::vector<std::string_view> key_names(Device device);
std::optional<Key> key_named(std::string_view name, Device device);

}  // namespace plusone::platform
