#include "platform/gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace plusone::platform {
namespace {

// Each threshold has a lower one to let go at, so that a trembling thumb makes one press.
constexpr double kLetGoShare = 0.8;
constexpr double kTriggerTravel = 0.3;
// The sine of 30 degrees. The straight ways are wider than the diagonals, for the sake of menus.
constexpr double kStickLean = 0.5;
// The right stick must go far, so that clicking it is not taken for a push.
constexpr double kFlickTravel = 0.8;

std::optional<Button> button_from_sdl(Uint8 button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return Button::a;
    case SDL_CONTROLLER_BUTTON_B: return Button::b;
    case SDL_CONTROLLER_BUTTON_X: return Button::x;
    case SDL_CONTROLLER_BUTTON_Y: return Button::y;
    case SDL_CONTROLLER_BUTTON_BACK: return Button::back;
    case SDL_CONTROLLER_BUTTON_START: return Button::start;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Button::left_stick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Button::right_stick;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Button::left_shoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Button::right_shoulder;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Button::pad_up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Button::pad_down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Button::pad_left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Button::pad_right;
    default: return std::nullopt;
  }
}

constexpr std::size_t bit_of(Button button) {
  return static_cast<std::size_t>(button);
}

bool passes(double value, double threshold, bool passed_before) {
  return value > threshold * (passed_before ? kLetGoShare : 1);
}

}  // namespace

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
  // By position, like keys: the lowest face button is A, whatever Nintendo prints on it.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
}

Gamepads::~Gamepads() {
  set_enabled(false, {});
}

std::vector<KeyEvent> Gamepads::set_enabled(bool enabled, Instant now) {
  if (enabled == enabled_) return {};
  enabled_ = enabled;
  pads_.clear();
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  // Where it cannot start there are no gamepads, which is no reason to stop the game.
  started_ = enabled && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  return changes(now);
}

void Gamepads::search(Instant now) {
  if (!started_ || now < next_search_) return;
  next_search_ = now + kSearchInterval;
  SDL_JoystickUpdate();
}

void Gamepads::open(int index) {
  SDL_GameController* const handle = started_ ? SDL_GameControllerOpen(index) : nullptr;
  if (handle == nullptr) return;
  last_used_ = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle));
  pads_.emplace(last_used_, Pad{{handle, SDL_GameControllerClose}});
}

std::vector<KeyEvent> Gamepads::translate(const StampedEvent& stamped) {
  const SDL_Event& event = stamped.event;
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: open(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(event.cdevice.which); break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      const auto pad = pads_.find(event.cbutton.which);
      const std::optional<Button> button = button_from_sdl(event.cbutton.button);
      if (pad == pads_.end() || !button) break;
      pad->second.down[bit_of(*button)] = event.type == SDL_CONTROLLERBUTTONDOWN;
      last_used_ = pad->first;
      break;
    }
    case SDL_CONTROLLERAXISMOTION:
      if (const auto pad = pads_.find(event.caxis.which); pad != pads_.end()) {
        move_axis(pad->second, event.caxis);
      }
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) focused_ = false;
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !focused_) {
        focused_ = true;
        deaf_until_ = stamped.at + Keyboard::kFocusGrace;
      }
      break;
    default: return {};
  }
  return changes(stamped.at);
}

void Gamepads::move_axis(Pad& pad, const SDL_ControllerAxisEvent& event) const {
  const double value = static_cast<double>(event.value) / SDL_JOYSTICK_AXIS_MAX;
  const auto judge = [&pad](Button button, double reading, double threshold) {
    pad.down[bit_of(button)] = passes(reading, threshold, pad.down[bit_of(button)]);
  };
  switch (event.axis) {
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
      judge(Button::left_trigger, value, kTriggerTravel);
      return;
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
      judge(Button::right_trigger, value, kTriggerTravel);
      return;
    case SDL_CONTROLLER_AXIS_LEFTX: pad.left.x = value; break;
    case SDL_CONTROLLER_AXIS_LEFTY: pad.left.y = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTX: pad.right.x = value; break;
    case SDL_CONTROLLER_AXIS_RIGHTY: pad.right.y = value; break;
    default: return;
  }
  lean(pad.down, pad.left, Button::stick_up, dead_zone_);
  lean(pad.down, pad.right, Button::right_stick_up, std::max(dead_zone_, kFlickTravel));
}

void Gamepads::lean(Buttons& down, Stick stick, Button up, double dead_zone) {
  const std::array ways{-stick.y, stick.y, -stick.x, stick.x};
  // The dead zone is round, so that a diagonal needs no more travel than a straight way.
  const double travel = std::hypot(stick.x, stick.y);
  const bool was_out = ((down >> bit_of(up)) & Buttons(0b1111)).any();
  const double to_unit = passes(travel, dead_zone, was_out) ? 1 / travel : 0;
  std::size_t bit = bit_of(up);
  for (const double way : ways) {
    down[bit] = passes(way * to_unit, kStickLean, down[bit]);
    ++bit;
  }
}

std::vector<KeyEvent> Gamepads::changes(Instant at) {
  Buttons down;
  for (const auto& entry : pads_) down |= entry.second.down;
  Buttons pressed;
  if (focused_) pressed = at < deaf_until_ ? pressed_ & down : (pressed_ | ~down_) & down;

  std::vector<KeyEvent> events;
  for (std::size_t bit = 0; bit < down.size(); ++bit) {
    if (pressed[bit] == pressed_[bit]) continue;
    events.push_back({.key = key_of(static_cast<Button>(bit)), .down = pressed[bit], .at = at});
  }
  down_ = down;
  pressed_ = pressed;
  return events;
}

SDL_GameController* Gamepads::current() const {
  if (pads_.empty()) return nullptr;
  const auto used = pads_.find(last_used_);
  return (used == pads_.end() ? pads_.begin() : used)->second.handle.get();
}

std::optional<std::string> Gamepads::name() const {
  if (pads_.empty()) return std::nullopt;
  const char* const given = SDL_GameControllerName(current());
  return given ? given : "Gamepad";
}

PadFamily Gamepads::family() const {
  if (pads_.empty()) return PadFamily::xbox;
  switch (SDL_GameControllerGetType(current())) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return PadFamily::left_joy_con;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return PadFamily::right_joy_con;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadFamily::nintendo;
    default: return PadFamily::xbox;
  }
}

}  // namespace plusone::platform
