#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "desktop/child.hpp"
#include "os/files.hpp"
#include "replay/rerun.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

// From the first of three quick attacks to the opening of the sword's window.
constexpr Duration kUntilWindow = 180ms + 900ms + 700ms;

void tap_chain(test::GameRig& rig) {
  for (int hit = 0; hit < 3; ++hit) rig.tap(SDL_SCANCODE_J);
}

int hits_after_smash(test::GameRig& rig) {
  rig.tap(SDL_SCANCODE_K);
  return rig.fight().player().combo.hits;
}

class Dojo : public ::testing::Test {
 protected:
  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
};

TEST_F(Dojo, AKeyIsJudgedAtItsOwnMicrosecondAndAStateCanBeTriedAgain) {
  tap_chain(rig);
  rig.wait(kUntilWindow - 1us);
  rig.tap(SDL_SCANCODE_C);
  EXPECT_LT(hits_after_smash(rig), 4);
  rig.wait(5s);
  rig.tap(SDL_SCANCODE_V);
  rig.wait(1us);
  EXPECT_EQ(hits_after_smash(rig), 4);
}

TEST_F(Dojo, SlowMotionLosesNoTimeToRounding) {
  for (int press = 0; press < 9; ++press) rig.tap(SDL_SCANCODE_MINUS);
  EXPECT_EQ(rig.game.live.session().speed(), 0.1);
  for (int wake = 0; wake < 1000; ++wake) rig.wait(7us);
  EXPECT_NEAR(rig.fight().now.time_since_epoch().count(), 700, 1);
}

TEST_F(Dojo, StepsPauseAndMoveTheClockByExactlyTheirSize) {
  rig.tap(SDL_SCANCODE_COMMA);
  rig.wait(1s);
  EXPECT_EQ(rig.fight().now, kStart + 1ms);
  rig.tap(SDL_SCANCODE_PERIOD);
  EXPECT_EQ(rig.fight().now, kStart + 1ms + 16'667us);
  rig.tap(SDL_SCANCODE_P);
  rig.wait(1s);
  EXPECT_EQ(rig.fight().now, kStart + 1001ms + 16'667us);
}

TEST_F(Dojo, OptionsSpeedAndHeldKeysSurviveAReset) {
  rig.game.dojo.weapon = test::weapon_named("mace");
  rig.tap(SDL_SCANCODE_MINUS);
  rig.key(SDL_SCANCODE_A, true);
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_R);
  EXPECT_EQ(rig.fight().now, kStart);
  EXPECT_EQ(rig.fight().weapon(rig.fight().player()).name, "mace");
  EXPECT_EQ(rig.game.live.session().speed(), 0.75);
  EXPECT_EQ(rig.fight().player().motion.heading, (Vec2{-1, 0}));
}

TEST_F(Dojo, TwoKeysForOneDirectionWalkUntilBothAreUp) {
  rig.key(SDL_SCANCODE_A, true);
  rig.key(SDL_SCANCODE_LEFT, true);
  rig.key(SDL_SCANCODE_A, false);
  EXPECT_EQ(rig.fight().player().motion.heading, (Vec2{-1, 0}));
  rig.key(SDL_SCANCODE_LEFT, false);
  EXPECT_EQ(rig.fight().player().motion.heading, Vec2{});
}

TEST_F(Dojo, TheHelpAndALostFocusStopTheClock) {
  rig.tap(SDL_SCANCODE_F1);
  rig.wait(1s);
  rig.tap(SDL_SCANCODE_ESCAPE);
  rig.director.set_focused(false);
  rig.wait(1s);
  rig.director.set_focused(true);
  rig.wait(5ms);
  EXPECT_EQ(rig.fight().now, kStart + 5ms);
}

TEST_F(Dojo, NoOpenPanelTakesAGameKeyOrCoversTheFighters) {
  for (const auto size : {platform::Window::kDefaultSize, platform::Window::kSmallestSize}) {
    rig.size = size;
    for (const auto panel : {SDL_SCANCODE_F2, SDL_SCANCODE_F3, SDL_SCANCODE_F4, SDL_SCANCODE_F5,
                             SDL_SCANCODE_F6, SDL_SCANCODE_F3}) {
      rig.tap(panel);
      rig.frames(90);
      for (const ui::ControlSpec& spec : ui::control_specs()) {
        for (const auto key : InputMap().keys_of(spec.control, platform::Device::keyboard)) {
          EXPECT_FALSE(rig.gui.claims(key)) << spec.title;
        }
      }
      const ui::Box free = rig.game.dock.free_area();
      for (const Fighter& fighter : rig.fight().fighters) {
        const Vec2 place = rig.fight().position(fighter);
        const float x = rig.game.display.scene().to_screen({place.x, place.y}).x / rig.gui.scale();
        EXPECT_TRUE(x > free.min.x && x < free.max.x) << x;
      }
    }
    rig.tap_and_settle(SDL_SCANCODE_ESCAPE);
  }
}

TEST_F(Dojo, ThePanelWorksByKeyboardAlone) {
  rig.tap_and_settle(SDL_SCANCODE_F2, true);
  // Past the window to practise.
  rig.tap_and_settle(SDL_SCANCODE_DOWN);
  for (const auto key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) {
    rig.tap_and_settle(key);
  }
  EXPECT_NE(rig.fight().weapon(rig.fight().player()).name, "sword");
  EXPECT_FALSE(rig.game.live.time().paused());
  rig.tap_and_settle(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(rig.gui.claims(SDL_SCANCODE_DOWN));
  EXPECT_TRUE(rig.game.dock.shows(ui::Control::mode_panel));
}

TEST_F(Dojo, ATextFieldTakesPressesButNotTheReleaseOfAHeldKey) {
  rig.key(SDL_SCANCODE_A, true);
  rig.tap_and_settle(SDL_SCANCODE_F5, true);
  for (const auto key :
       {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) {
    rig.tap_and_settle(key);
  }
  rig.key(SDL_SCANCODE_A, false);
  rig.tap_and_settle(SDL_SCANCODE_J);
  EXPECT_EQ(rig.fight().player().action.phase, Phase::idle);
  EXPECT_EQ(rig.fight().player().motion.heading, Vec2{});

  rig.tap_and_settle(SDL_SCANCODE_RETURN);
  rig.tap(SDL_SCANCODE_J);
  EXPECT_EQ(rig.fight().player().action.phase, Phase::startup);
}

TEST(HotReload, AWrongFileKeepsTheLastGoodValuesAndSaysWhyUntilItIsMended) {
  const test::ScratchDir dir;
  const auto file = dir / "mine.json";
  os::write_atomically(file, R"({"n_plus_one.start": 0.6})");
  test::GameRig rig(dir.path(), {.file = file});
  const auto start = [&rig] {
    rig.wait({});
    return rig.game.live.tuning().n_plus_one.start;
  };
  const auto complaint = [&rig] {
    rig.wait({});
    return rig.game.notices.text_on("reload");
  };

  os::write_atomically(file, R"({"n_plus_one.start": 0.)");
  ASSERT_TRUE(test::eventually([&] { return !complaint().empty(); }));
  EXPECT_THAT(complaint(), HasSubstr("mine.json:1"));
  EXPECT_EQ(start(), 0.6);

  os::write_atomically(file, R"({"n_plus_one.start": 0.5})");
  EXPECT_TRUE(test::eventually([&] { return start() == 0.5; }));
  EXPECT_THAT(complaint(), ::testing::Not(HasSubstr("mine.json")));
}

TEST(RecordKey, AFolderThatCannotBeMadeIsNamedAndPlayGoesOn) {
  const test::ScratchDir dir;
  os::write_atomically(dir / "recordings", "a file in the folder's place");
  test::GameRig rig(dir.path());
  rig.tap(SDL_SCANCODE_F9);
  EXPECT_FALSE(rig.game.live.recording().running());
  EXPECT_THAT(rig.game.notices.text_on("recording"), HasSubstr(dir / "recordings"));
}

void outgrow_history(LiveFight& live) {
  for (std::size_t edit = 0; edit <= History::kMostRetunes; ++edit) {
    live.apply(Retune{live.session().tuning()});
  }
}

replay::Verification close_and_verify(test::GameRig& rig) {
  EXPECT_EQ(rig.game.live.recording().close(rig.fight().now), std::nullopt);
  const auto recordings = replay::list_recordings(rig.game.options.user_dirs.recordings());
  EXPECT_EQ(recordings.size(), 1U);
  return replay::verify_recording(recordings.at(0).path);
}

TEST_F(Dojo, AMatchTooLongToJoinIsRecordedFromTheNextOneOn) {
  outgrow_history(rig.game.live);
  rig.tap(SDL_SCANCODE_C);
  rig.tap(SDL_SCANCODE_F9);
  EXPECT_FALSE(rig.game.live.recording().running());
  EXPECT_THAT(rig.game.notices.text_on("recording"), HasSubstr("begins with the next"));

  rig.tap(SDL_SCANCODE_R);
  ASSERT_TRUE(rig.game.live.recording().running());
  tap_chain(rig);
  rig.tap(SDL_SCANCODE_V);
  EXPECT_THAT(rig.game.notices.text_on("state"), HasSubstr("No state"));
  rig.wait(3s);
  EXPECT_EQ(close_and_verify(rig).difference, std::nullopt);
}

// Records a reset and two finishers by the record key, in the middle of play.
class Viewer : public Dojo {
 protected:
  void SetUp() override {
    rig.tap(SDL_SCANCODE_J);
    rig.wait(3s);
    rig.tap(SDL_SCANCODE_F9);
    for (int round = 0; round < 2; ++round) {
      tap_chain(rig);
      rig.wait(kUntilWindow);
      rig.tap(SDL_SCANCODE_K);
      rig.wait(5s - kUntilWindow);
      rig.tap(SDL_SCANCODE_R);
    }
    ASSERT_EQ(rig.game.live.recording().close(rig.fight().now), std::nullopt);
    file = replay::list_recordings(rig.game.options.user_dirs.recordings()).at(0).path;
  }

  void watch() {
    playback = std::make_shared<replay::Playback>(file);
    rig.director.go_to(mode_for(ToReplay{playback, file}));
    rig.frames();
  }

  std::filesystem::path file;
  std::shared_ptr<replay::Playback> playback;
};

TEST_F(Viewer, ARecordingBegunInTheMiddleOfPlayVerifies) {
  const replay::Verification verification = replay::verify_recording(file);
  EXPECT_EQ(verification.difference, std::nullopt);
  EXPECT_EQ(verification.length, 10s);
}

TEST_F(Viewer, KeysSeekAndStepBothWays) {
  watch();
  const auto after = [this](platform::Key key, bool shift = false) {
    rig.tap(key, shift);
    rig.frames();
    return playback->position();
  };
  EXPECT_EQ(after(SDL_SCANCODE_RIGHT), 1s);
  EXPECT_EQ(after(SDL_SCANCODE_COMMA), 1001ms);
  EXPECT_EQ(after(SDL_SCANCODE_COMMA, true), 1s);
  EXPECT_EQ(after(SDL_SCANCODE_PAGEDOWN), 5s + 1080ms - 600ms);
  EXPECT_EQ(after(SDL_SCANCODE_PAGEUP), 1080ms - 600ms);
  EXPECT_EQ(after(SDL_SCANCODE_LEFT), 0s);
  EXPECT_EQ(after(SDL_SCANCODE_END), 10s);
  EXPECT_EQ(after(SDL_SCANCODE_SPACE), 0s);
  rig.wait(2s);
  EXPECT_EQ(playback->position(), 2s);
}

TEST_F(Viewer, TakingOverPlaysOnFromThatMicrosecond) {
  watch();
  rig.wait(5s + kUntilWindow - 1us);
  rig.tap(SDL_SCANCODE_T);
  EXPECT_EQ(rig.fight().now, kStart + kUntilWindow - 1us);
  rig.wait(100ms);
  EXPECT_EQ(hits_after_smash(rig), 4);
}

TEST_F(Viewer, TakingOverSendsTheBotAway) {
  plusone::Setup demo = rig.game.live.session().setup();
  demo.bot = default_bot(rig.game.live.tuning());
  rig.game.live.reset(demo);
  rig.game.live.recording().start(file, rig.game.live.session());
  rig.wait(5s);
  rig.game.live.recording().close(rig.fight().now);
  watch();
  rig.tap(SDL_SCANCODE_T);
  for (int round = 0; round < 2; ++round) {
    rig.wait(5s);
    EXPECT_EQ(rig.fight().player().last_attack, std::nullopt);
    rig.tap(SDL_SCANCODE_R);
  }
}

TEST_F(Viewer, EscapeGoesBackToTheFightThatWaitedHoweverManyWereWatched) {
  tap_chain(rig);
  rig.wait(kUntilWindow);
  const Instant left_at = rig.fight().now;
  for (int replay = 0; replay < 2; ++replay) {
    watch();
    rig.wait(2s);
  }
  rig.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(rig.fight().now, left_at);
  EXPECT_EQ(hits_after_smash(rig), 4);
}

TEST_F(Viewer, NothingWaitsBehindAFightThatWasTakenOver) {
  watch();
  rig.tap(SDL_SCANCODE_T);
  rig.tap(SDL_SCANCODE_ESCAPE);
  const Instant under_the_menu = rig.fight().now;
  rig.wait(1s);
  EXPECT_EQ(rig.fight().now, under_the_menu);
}

TEST_F(Viewer, TheListOpensARecordingByKeyboardAndTheLiveFightWaits) {
  rig.tap(SDL_SCANCODE_F7);
  ASSERT_TRUE(test::eventually([this] {
    rig.tap_and_settle(SDL_SCANCODE_RETURN);
    return !rig.game.dock.shows(ui::Control::recordings_panel);
  }));
  const Instant left_at = rig.fight().now;
  rig.wait(1s);
  EXPECT_EQ(rig.fight().now, left_at);
}

}  // namespace
}  // namespace plusone::client
