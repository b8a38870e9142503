#include <SDL.h>
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/window_loop.hpp"
#include "os/files.hpp"
#include "replay/playback.hpp"
#include "support/program.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

TEST(RecordingClock, ShowsTheTimeThatTheReplayWill) {
  const test::ScratchDir dir;
  test::GameRig rig(dir.path());
  RecordingControl& deck = rig.game.live.recording();
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_C);
  rig.wait(5s);
  deck.start(dir / "me.jsonl", rig.game.live.session());
  rig.wait(2s);
  EXPECT_EQ(deck.length(), 2s);

  rig.tap(SDL_SCANCODE_P);
  rig.wait(30s);
  rig.tap(SDL_SCANCODE_P);
  EXPECT_EQ(deck.length(), 2s);

  rig.tap(SDL_SCANCODE_V);
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_R);
  rig.game.live.set_usual_speed(0.5);
  rig.wait(4s);
  EXPECT_EQ(deck.length(), 5s);
  deck.close(rig.game.live.session().now());
  EXPECT_EQ(replay::Playback(dir / "me.jsonl").length(), 5s);
}

TEST(Screenshots, EveryPressGivesAFileThoughAllComeAtOnceAndTheGameThenCloses) {
  const test::ScratchDir dir;
  SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  WindowLoop loop({.user_dirs = os::user_dirs(dir.path()), .size = {960, 540}}, io::TuningFiles({}),
                  mode_named("dojo"));
  for (int press = 0; press < 6; ++press) {
    for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
      SDL_Event event{};
      event.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_F12}};
      SDL_PushEvent(&event);
    }
  }
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&quit);
  while (loop.step()) {
  }
  loop.finish();

  const auto files = os::files_in(dir / "screenshots", ".png");
  EXPECT_EQ(files.size(), 6U);
  for (const auto& file : files) EXPECT_TRUE(test::file_bytes(file).starts_with("\x89PNG"));
}

}  // namespace
}  // namespace plusone::client
