#include "platform/application.hpp"

#include <SDL.h>

#include <thread>

namespace plusone::platform {

void keep_running_when_closed() {
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
}

bool poll_for_quit() {
  bool quit = false;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) quit = quit || event.type == SDL_QUIT;
  return quit;
}

void sleep_for(Clock::duration time) {
  std::this_thread::sleep_for(time);
}

}  // namespace plusone::platform
