#include "platform/transfer.hpp"

#include <SDL.h>

#include <memory>

#include "platform/host_page.hpp"

namespace plusone::platform {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

}  // namespace

std::optional<Dropped> take_dropped(const SDL_Event& event) {
  if (event.type != SDL_DROPFILE && event.type != SDL_DROPTEXT) return std::nullopt;
  const SdlText text(event.drop.file, SDL_free);
  if (text == nullptr) return std::nullopt;
  return Dropped{event.type == SDL_DROPFILE ? Dropped::Kind::file : Dropped::Kind::text,
                 text.get()};
}

void push_drop(SDL_EventType type, const char* text) {
  SDL_Event event{};
  event.drop = {.type = type, .file = SDL_strdup(text)};
  if (SDL_PushEvent(&event) != 1) SDL_free(event.drop.file);
}

void copy_text(const std::string& text) {
  if (HostPage* page = host_page()) page->copy(text);
  SDL_SetClipboardText(text.c_str());
}

void paste_as_drop() {
  if (HostPage* page = host_page()) return page->paste();
  push_drop(SDL_DROPTEXT, SdlText(SDL_GetClipboardText(), SDL_free).get());
}

}  // namespace plusone::platform
