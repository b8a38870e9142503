#include <SDL.h>
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/window_loop.hpp"
#include "desktop/child.hpp"
#include "os/files.hpp"
#include "os/jobs.hpp"
#include "replay/playback.hpp"
#include "replay/rerun.hpp"
#include "support/program.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

TEST(RecordingClock, ShowsTheTimeThatTheReplayWill) {
  const test::ScratchDir dir;
  test::GameRig rig(dir.path());
  RecordingControl& recording = rig.game.live.recording();
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_C);
  rig.wait(5s);
  recording.start(dir / "me.jsonl", rig.game.live.session());
  rig.wait(2s);
  EXPECT_EQ(recording.length(), 2s);

  rig.tap(SDL_SCANCODE_P);
  rig.wait(30s);
  rig.tap(SDL_SCANCODE_P);
  EXPECT_EQ(recording.length(), 2s);

  rig.tap(SDL_SCANCODE_V);
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_R);
  rig.game.live.set_usual_speed(0.5);
  rig.wait(4s);
  EXPECT_EQ(recording.length(), 5s);
  recording.close(rig.game.live.session().now());
  EXPECT_EQ(replay::Playback(dir / "me.jsonl").length(), 5s);
}

void push_tap(platform::Key key) {
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{};
    event.key = {.type = type, .keysym = {.scancode = key}};
    SDL_PushEvent(&event);
  }
}

TEST(Screenshots, EveryPressGivesAFileThoughAllComeAtOnceAndTheGameThenCloses) {
  const test::ScratchDir dir;
  SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  WindowLoop loop({.user_dirs = os::user_dirs(dir.path()), .size = {960, 540}}, io::TuningFiles({}),
                  mode_named("dojo"));
  for (int press = 0; press < 6; ++press) {
    push_tap(SDL_SCANCODE_F12);
  }
  SDL_Event quit{.type = SDL_QUIT};
  SDL_PushEvent(&quit);
  while (loop.frame()) loop.wait();
  loop.finish();

  const auto files = os::files_in(dir / "screenshots", ".png");
  EXPECT_EQ(files.size(), 6U);
  for (const auto& file : files) EXPECT_TRUE(test::file_bytes(file).starts_with("\x89PNG"));
}

TEST(WithoutThreads, FramesAlonePlayRecordSaveTheSettingsAndTakeAScreenshot) {
  const test::ScratchDir dir;
  SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  const os::JobQueue queue(os::JobQueue::Runs::in_slices);
  const PlayOptions options{.user_dirs = os::user_dirs(dir.path()),
                            .record = dir / "me.jsonl",
                            .size = {960, 540},
                            .threading = platform::Threading::single_thread};
  Game* game = nullptr;
  WindowLoop loop(options, io::TuningFiles({}), [&game](Game& made) {
    game = &made;
    return mode_named("dojo")(made);
  });
  game->settings.change([](io::Settings& settings) { settings.volume = 0.25; });
  push_tap(SDL_SCANCODE_J);
  push_tap(SDL_SCANCODE_F12);
  ASSERT_TRUE(test::eventually([&] {
    return loop.frame() && load_settings(options).settings.volume == 0.25 &&
           game->notices.text_on("screenshot").starts_with("Saved");
  }));
  push_tap(SDL_SCANCODE_F9);
  ASSERT_TRUE(test::eventually([&] {
    return loop.frame() && game->notices.text_on("recording").starts_with("Recording saved");
  }));

  EXPECT_EQ(os::files_in(dir / "screenshots", ".png").size(), 1U);
  const replay::Verification verification = replay::verify_recording(dir / "me.jsonl");
  EXPECT_EQ(verification.difference, std::nullopt);
  EXPECT_GE(verification.inputs, 1U);
  EXPECT_THAT(test::file_bytes(dir / "me.jsonl"), ::testing::HasSubstr(R"("press")"));
}

}  // namespace
}  // namespace plusone::client
