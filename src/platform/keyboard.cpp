#include "platform/keyboard.hpp"

#include <SDL.h>

namespace plusone::platform {

std::vector<KeyEvent> Keyboard::translate(const StampedEvent& stamped) {
  const SDL_Event& event = stamped.event;
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
    if (const auto key = translate_key(event.key, stamped.at)) return {*key};
  } else if (event.type == SDL_WINDOWEVENT) {
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
      lost_focus_ = true;
      return release_all(stamped.at);
    }
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && lost_focus_) {
      deaf_until_ = stamped.at + kFocusGrace;
    }
  }
  return {};
}

std::optional<KeyEvent> Keyboard::translate_key(const SDL_KeyboardEvent& event, Instant at) {
  const Key key = event.keysym.scancode;
  const bool down = event.type == SDL_KEYDOWN;
  if (event.repeat != 0 || held_[key] == down) return std::nullopt;
  if (down && at < deaf_until_) return std::nullopt;
  held_[key] = down;
  return KeyEvent{.key = key,
                  .down = down,
                  .shift = (event.keysym.mod & KMOD_SHIFT) != 0,
                  .shortcut = (event.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0,
                  .at = at};
}

std::vector<KeyEvent> Keyboard::release_all(Instant at) {
  std::vector<KeyEvent> releases;
  for (std::size_t key = 0; key < held_.size(); ++key) {
    if (held_[key]) releases.push_back({.key = static_cast<Key>(key), .at = at});
  }
  held_.reset();
  return releases;
}

}  // namespace plusone::platform
