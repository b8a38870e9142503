#include "platform/message_box.hpp"

#include <SDL.h>

#include "os/terminal.hpp"

namespace plusone::platform {
namespace {

// SDL's box breaks no line by itself, and grows wider than the screen instead.
std::string wrapped_for_box(std::string text) {
  constexpr std::size_t kColumns = 90;
  std::size_t line = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') line = at + 1;
    if (at < line + kColumns) continue;
    const std::size_t space = text.rfind(' ', at);
    if (space == std::string::npos || space < line) continue;
    text[space] = '\n';
    line = space + 1;
  }
  return text;
}

}  // namespace

bool errors_go_unread() {
  return os::stderr_goes_unread();
}

void show_message_box(Severity severity, const std::string& title, const std::string& text) {
  SDL_ShowSimpleMessageBox(
      severity == Severity::error ? SDL_MESSAGEBOX_ERROR : SDL_MESSAGEBOX_WARNING, title.c_str(),
      wrapped_for_box(text).c_str(), nullptr);
}

}  // namespace plusone::platform
