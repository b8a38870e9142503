// Ways through the menu, as the keys that take them from a mode.
#pragma once

#include <algorithm>
#include <vector>

#include "client/modes/next.hpp"
#include "platform/key_names.hpp"

namespace plusone::test {

using Keys = std::vector<platform::Key>;

inline Keys keys_to_door(ui::Door door) {
  Keys keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP};
  keys.insert(keys.end(), static_cast<std::size_t>(door), SDL_SCANCODE_RIGHT);
  keys.push_back(SDL_SCANCODE_RETURN);
  return keys;
}

inline Keys keys_to_mode(client::ModeId id) {
  const auto modes = std::span(client::kModeEntries);
  const auto mode = std::ranges::find(modes, id, &client::ModeEntry::id);
  const auto before = std::ranges::count(modes.begin(), mode, mode->door, &client::ModeEntry::door);
  Keys keys = keys_to_door(mode->door);
  // Behind Play, the next goal comes first.
  if (mode->door == ui::Door::play) keys.push_back(SDL_SCANCODE_DOWN);
  keys.insert(keys.end(), static_cast<std::size_t>(before), SDL_SCANCODE_DOWN);
  keys.push_back(SDL_SCANCODE_RETURN);
  return keys;
}

inline Keys keys_to_panels() {
  Keys keys = keys_to_door(ui::Door::design);
  keys.insert(keys.end(), {SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
  return keys;
}

}  // namespace plusone::test
