// Drag and drop, and the clipboard.
#pragma once

#include <SDL_events.h>

#include <cstdint>
#include <optional>
#include <string>

namespace plusone::platform {

struct Dropped {
  enum class Kind : std::uint8_t { file, text };
  Kind kind{};
  // A file's path, or the text itself.
  std::string text;
};

// Call it once for each event, as it frees the text of a drop.
std::optional<Dropped> take_dropped(const SDL_Event& event);
// `type` is SDL_DROPFILE or SDL_DROPTEXT.
void push_drop(SDL_EventType type, const char* text);

void copy_text(const std::string& text);
// The clipboard's text arrives as a drop, since a browser may first ask the user.
void paste_as_drop();

}  // namespace plusone::platform
