#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>

namespace plusone::test {

struct UsbId {
  Uint16 vendor = 0;
  Uint16 product = 0;
};

// A gamepad that SDL makes up, plugged in for as long as this lives. SDL's gamepad support must
// have been started. What is set here shows at SDL's next look at its joysticks.
class VirtualPad {
 public:
  explicit VirtualPad(UsbId id = {}) : joystick_(SDL_JoystickOpen(attach(id)), SDL_JoystickClose) {
    if (!joystick_) throw std::runtime_error(SDL_GetError());
    trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(joystick_.get()))
        continue;
      SDL_JoystickDetachVirtual(index);
    }
  }

  void button(SDL_GameControllerButton which, bool down) {
    SDL_JoystickSetVirtualButton(joystick_.get(), which, down ? SDL_PRESSED : SDL_RELEASED);
  }
  // From -1 to 1, with y downwards.
  void stick(double x, double y) {
    set_axis(SDL_CONTROLLER_AXIS_LEFTX, x);
    set_axis(SDL_CONTROLLER_AXIS_LEFTY, y);
  }
  void right_stick_down(double y) { set_axis(SDL_CONTROLLER_AXIS_RIGHTY, y); }
  void trigger(SDL_GameControllerAxis which, double travel) { set_axis(which, 2 * travel - 1); }

 private:
  static int attach([[maybe_unused]] UsbId id) {
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.vendor_id = id.vendor;
    pad.product_id = id.product;
    return SDL_JoystickAttachVirtualEx(&pad);
#else
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
#endif
  }

  void set_axis(SDL_GameControllerAxis which, double value) {
    SDL_JoystickSetVirtualAxis(joystick_.get(), which,
                               static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
  }

  std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick_;
};

}  // namespace plusone::test
