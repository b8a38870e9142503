#include <gmock/gmock.h>
#include <stb_image.h>

#include <fstream>
#include <future>

#include "platform/clock.hpp"
#include "platform/file_watcher.hpp"
#include "platform/keyboard.hpp"
#include "platform/screenshot.hpp"
#include "support/paths.hpp"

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

TEST(FramePacer, KeepsItsBeatThroughALateFrameAndDropsItAfterAStall) {
  FramePacer pacer(kStart, 10ms);
  pacer.frame_started(kStart + 3ms);
  EXPECT_EQ(pacer.due(), kStart + 10ms);
  pacer.frame_started(kStart + 1s);
  pacer.frame_started(kStart + 1s);
  EXPECT_EQ(pacer.due(), kStart + 1s + 10ms);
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

void put_text(const std::filesystem::path& path, std::string_view text) {
  std::ofstream(path) << text;
}

TEST(ChangeDetector, ReportsAChangeOnceItHasSettled) {
  const test::ScratchDir dir;
  const auto file = dir.path() / "tuning.json";
  put_text(file, "{}");
  ChangeDetector detector({file});
  EXPECT_FALSE(detector.look());
  put_text(file, "{\"a\":");
  EXPECT_FALSE(detector.look());
  put_text(file, "{\"a\": 1}");
  EXPECT_FALSE(detector.look());
  EXPECT_TRUE(detector.look());
  EXPECT_FALSE(detector.look());
}

TEST(ChangeDetector, SeesEverySaveByRenameEvenWithTheSameSizeAndTime) {
  const test::ScratchDir dir;
  const auto file = dir.path() / "tuning.json";
  put_text(file, "1");
  ChangeDetector detector({file});
  for (const char* text : {"2", "3"}) {
    put_text(dir.path() / "new", text);
    std::filesystem::last_write_time(dir.path() / "new", std::filesystem::last_write_time(file));
    std::filesystem::rename(dir.path() / "new", file);
    detector.look();
    EXPECT_TRUE(detector.look());
  }
}

TEST(ChangeDetector, SeesNewFilesInAFolderButNotAnEditorsSwapFile) {
  const test::ScratchDir dir;
  ChangeDetector detector({dir.path()});
  put_text(dir.path() / ".units.json.swp", "x");
  detector.look();
  EXPECT_FALSE(detector.look());
  put_text(dir.path() / "units.json", "x");
  detector.look();
  EXPECT_TRUE(detector.look());
}

TEST(FileWatcher, CallsBackAfterAChange) {
  const test::ScratchDir dir;
  std::promise<void> changed;
  std::once_flag once;
  const FileWatcher watcher({dir.path()},
                            [&] { std::call_once(once, [&] { changed.set_value(); }); });
  put_text(dir.path() / "units.json", "x");
  EXPECT_EQ(changed.get_future().wait_for(60s), std::future_status::ready);
}

TEST(Screenshot, IsEncodedTopRowFirst) {
  const std::string png = encode_png({.size = {1, 2}, .pixels = {1, 2, 3, 4, 5, 6}});
  PixelSize size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.width, &size.height, nullptr, 3),
      stbi_image_free);
  ASSERT_EQ(size, (PixelSize{1, 2}));
  EXPECT_THAT(std::vector(pixels.get(), pixels.get() + 6), ElementsAre(4, 5, 6, 1, 2, 3));
}

}  // namespace
}  // namespace plusone::platform
