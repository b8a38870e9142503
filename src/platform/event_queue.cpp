#include "platform/event_queue.hpp"

#include <SDL.h>

#include <utility>

namespace plusone::platform {

void EventQueue::wait_until(Instant deadline) {
  const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  SDL_Event event;
  if (events_.empty() && timeout.count() > 0 &&
      SDL_WaitEventTimeout(&event, static_cast<int>(timeout.count())) != 0) {
    events_.push_back({event, Clock::now()});
  }
  collect();
}

void EventQueue::collect() {
  // Not SDL_PollEvent, which stops at a marker left by an earlier pump and so can miss a new key.
  SDL_PumpEvents();
  const Instant now = Clock::now();
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    events_.push_back({event, now});
  }
}

std::vector<StampedEvent> EventQueue::take() {
  return std::exchange(events_, {});
}

void EventQueue::wake() {
  SDL_Event event{};
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

}  // namespace plusone::platform
