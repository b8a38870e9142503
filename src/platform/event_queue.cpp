#include "platform/event_queue.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "os/system_traits.hpp"

namespace plusone::platform {

void EventQueue::wait_until(Instant deadline) {
  constexpr std::chrono::milliseconds kGamepadPoll{1};
  // So that whatever ends the wait has only just come.
  collect();
  do {
    Clock::duration left = deadline - Clock::now();
    if (polls_gamepads_) left = std::min<Clock::duration>(left, kGamepadPoll);
    const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(left);
    SDL_Event event;
    if (events_.empty() && timeout.count() > 0 && !native_->wait(left) &&
        SDL_WaitEventTimeout(&event, static_cast<int>(timeout.count())) != 0) {
      looked_ = Clock::now();
      add(event, looked_, looked_);
    }
    collect();
  } while (polls_gamepads_ && events_.empty() && Clock::now() < deadline);
}

void EventQueue::collect() {
  const Instant last_look = std::exchange(looked_, Clock::now());
  native_->listen();
  // Not SDL_PollEvent, which stops at a marker left by an earlier pump and so can miss a new key.
  SDL_PumpEvents();
  if (polls_gamepads_) SDL_JoystickUpdate();
  const Instant now = Clock::now();
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
    add(event, now, last_look);
  }
}

void EventQueue::add(const SDL_Event& event, Instant arrived, Instant absent_at) {
  if (event.type == SDL_SYSWMEVENT) {
    native_->note(event.syswm, absent_at);
  } else {
    native_->correct(events_.emplace_back(StampedEvent{event, arrived, arrived}));
  }
}

Instant EventQueue::complete_until() const {
  return looked_ - os::kSystem.key_transit;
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
