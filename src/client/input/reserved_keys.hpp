#pragma once

#include <optional>
#include <string>

#include "platform/host_page.hpp"
#include "platform/key_names.hpp"

namespace plusone::client {

constexpr bool always_goes_back(platform::Key key) {
  return key == SDL_SCANCODE_ESCAPE || key == key_of(platform::Button::start);
}

// Reload, full screen and the developer's tools.
inline bool is_browsers_own(platform::Key key) {
  return (key == SDL_SCANCODE_F5 || key == SDL_SCANCODE_F11 || key == SDL_SCANCODE_F12) &&
         platform::host_page() != nullptr;
}

// Why the key can be given to no control, if that is so.
inline std::optional<std::string> why_reserved(platform::Key key) {
  if (always_goes_back(key)) return "That one always opens the menu.";
  if (is_browsers_own(key)) return "That one belongs to the browser.";
  if (key == SDL_SCANCODE_UNKNOWN) return "The system does not say where that key is.";
  const bool modifier = key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
  if (!modifier || key == SDL_SCANCODE_LSHIFT || key == SDL_SCANCODE_RSHIFT) return std::nullopt;
  return "Ctrl, Alt and the system key are left to the desktop's shortcuts.";
}

}  // namespace plusone::client
