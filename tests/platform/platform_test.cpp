#include <gmock/gmock.h>

#include "platform/canvas_size.hpp"
#include "platform/clock.hpp"
#include "platform/keyboard.hpp"

namespace plusone::platform {
namespace {

using namespace std::chrono_literals;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;

constexpr Instant kStart(100s);

TEST(PlayClock, FollowsRealTimeWithoutDrift) {
  PlayClock clock(kStart);
  for (int step = 1; step < 3000; ++step) clock.at(kStart + step * 333ns);
  EXPECT_EQ(clock.at(kStart + 1ms), 1ms);
}

TEST(PlayClock, SkipsAJumpOfAnHourEitherWay) {
  PlayClock clock(kStart);
  EXPECT_EQ(clock.at(kStart + 10ms), 10ms);
  EXPECT_EQ(clock.at(kStart + 1h), 10ms);
  EXPECT_EQ(clock.at(kStart + 1h + 5ms), 15ms);
  EXPECT_EQ(clock.at(kStart), 15ms);
  EXPECT_EQ(clock.at(kStart + 1ms), 16ms);
}

TEST(PlayClock, LeavesOutWhatItIsToldToSkip) {
  PlayClock clock(kStart);
  EXPECT_EQ(clock.at(kStart + 10ms), 10ms);
  clock.skip_to(kStart + 300ms);
  EXPECT_EQ(clock.at(kStart + 305ms), 15ms);
}

TEST(CanvasSize, IsTheDisplaysPixelsUnlessThoseAreTooFewOrDrawnInSoftware) {
  EXPECT_EQ(canvas_size(2559.6, 1300.2, false), (PixelSize{2560, 1300}));
  EXPECT_EQ(canvas_size(480, 400, false), (PixelSize{960, 800}));
  EXPECT_EQ(canvas_size(1000, 270, false), (PixelSize{2000, 540}));
  EXPECT_EQ(canvas_size(1280, 720, true), (PixelSize{1280, 720}));
  EXPECT_EQ(canvas_size(3840, 2400, true), (PixelSize{1920, 1200}));
  EXPECT_EQ(canvas_size(1000, 0, false), (PixelSize{7680, 8}));
}

StampedEvent key_event(SDL_EventType type, Key key, Instant at = kStart, bool repeat = false) {
  StampedEvent stamped{.at = at};
  stamped.event.key = {
      .type = type, .repeat = static_cast<Uint8>(repeat), .keysym = {.scancode = key}};
  return stamped;
}

StampedEvent window_event(SDL_WindowEventID id) {
  StampedEvent stamped{.at = kStart};
  stamped.event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(id)};
  return stamped;
}

auto is_key(Key key, bool down) {
  return AllOf(Field(&KeyEvent::key, key), Field(&KeyEvent::down, down));
}

TEST(Keyboard, AutoRepeatIsNoPress) {
  Keyboard keyboard;
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_J)),
              ElementsAre(AllOf(is_key(SDL_SCANCODE_J, true), Field(&KeyEvent::at, kStart))));
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_J, kStart, true)), IsEmpty());
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_J)),
              ElementsAre(is_key(SDL_SCANCODE_J, false)));
}

TEST(Keyboard, LosingFocusReleasesEachKeyOnce) {
  Keyboard keyboard;
  keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_A));
  keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_W));
  EXPECT_THAT(keyboard.translate(window_event(SDL_WINDOWEVENT_FOCUS_LOST)),
              ElementsAre(is_key(SDL_SCANCODE_A, false), is_key(SDL_SCANCODE_W, false)));
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_A)), IsEmpty());
}

TEST(Keyboard, AKeyHeldWhenFocusReturnsDoesNothingUntilPressedAgain) {
  Keyboard keyboard;
  keyboard.translate(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  keyboard.translate(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_J, kStart + 30ms)), IsEmpty());
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_J, kStart + 1s, true)),
              IsEmpty());
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYUP, SDL_SCANCODE_J, kStart + 2s)), IsEmpty());
  EXPECT_THAT(keyboard.translate(key_event(SDL_KEYDOWN, SDL_SCANCODE_J, kStart + 3s)),
              ElementsAre(is_key(SDL_SCANCODE_J, true)));
}

}  // namespace
}  // namespace plusone::platform
