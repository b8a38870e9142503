#pragma once

#include <optional>
#include <string>

#include "platform/window.hpp"

namespace plusone::ui {

// What the settings screen must know of the machine.
struct Hardware {
  // The display that the window is on.
  platform::PixelSize display = platform::Window::kDefaultSize;
  // The name of the gamepad in use.
  std::optional<std::string> gamepad;
};

}  // namespace plusone::ui
