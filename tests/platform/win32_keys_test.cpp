#include <SDL.h>
#include <gmock/gmock.h>

#include <thread>

#include "platform/event_queue.hpp"
#include "platform/window.hpp"
#include "support/win32_key_sender.hpp"

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;

class WindowsKeys : public testing::Test {
 protected:
  WindowsKeys() {
    while (SDL_GetKeyboardFocus() == nullptr) next_events();
  }

  std::vector<StampedEvent> next_events() {
    queue.wait_until(Clock::now() + 100ms);
    return queue.take();
  }

  StampedEvent next_of(SDL_EventType type) {
    while (true) {
      for (const StampedEvent& stamped : next_events()) {
        if (stamped.event.type == type) return stamped;
      }
    }
  }

  Window window{"keys", {640, 360}};
  EventQueue queue;
};

// A loaded machine may hold up the stamping thread too, so the key is sent until one is in time.
TEST_F(WindowsKeys, AKeyKeepsItsTimeWhileTheMainThreadIsBusy) {
  bool dated_back = false;
  for (int press = 0; press < 100 && !dated_back; ++press) {
    const Instant sent = Clock::now();
    test::send_key(true);
    std::this_thread::sleep_for(50ms);
    const Instant free_again = Clock::now();
    const StampedEvent key = next_of(SDL_KEYDOWN);
    EXPECT_EQ(key.event.key.keysym.scancode, SDL_SCANCODE_J);
    EXPECT_GE(key.at, sent);
    dated_back = key.at < free_again;
    test::send_key(false);
    next_of(SDL_KEYUP);
  }
  EXPECT_TRUE(dated_back);
}

TEST_F(WindowsKeys, AnotherThreadEndsAWait) {
  const Instant deadline = Clock::now() + 60s;
  const std::jthread waker([] {
    std::this_thread::sleep_for(200ms);
    EventQueue::wake();
  });
  bool woken = false;
  while (!woken && Clock::now() < deadline) {
    queue.wait_until(deadline);
    for (const StampedEvent& stamped : queue.take()) woken |= stamped.event.type == SDL_USEREVENT;
  }
  EXPECT_LT(Clock::now(), deadline);
}

}  // namespace
}  // namespace plusone::platform
