#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "desktop/child.hpp"
#include "io/training/exercises.hpp"
#include "meta/training/pupil.hpp"
#include "os/files.hpp"
#include "replay/rerun.hpp"
#include "support/shipped.hpp"
#include "ui/kit/move_keys.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Training : public testing::Test {
 protected:
  // Starts the game anew, on the same data folder.
  void open(std::string_view mode, io::TuningSources sources = {}, bool demo = false) {
    rig.reset();
    rig.emplace(dir.path(), std::move(sources), mode_named(mode), demo);
    rig->frames();
  }

  void go_to(std::string_view mode) {
    rig->director.go_to(mode_named(mode));
    rig->frames();
  }

  platform::Key key_of(ui::Control control) const {
    return rig->game.bindings.keys_of(control, platform::Device::keyboard).front();
  }

  void give(const Command& command) {
    using ui::Control;
    if (const auto* press = std::get_if<Press>(&command)) {
      rig->tap(key_of(ui::MoveKeys(rig->fight()).control_of(press->move).value()));
    } else if (const auto* walk = std::get_if<Walk>(&command)) {
      constexpr double kLean = 0.38;
      rig->key(key_of(Control::left), walk->heading.x < -kLean);
      rig->key(key_of(Control::right), walk->heading.x > kLean);
      rig->key(key_of(Control::up), walk->heading.y < -kLean);
      rig->key(key_of(Control::down), walk->heading.y > kLean);
    } else {
      rig->tap(key_of(Control::swap_weapon));
    }
  }

  // By keys, until `done` or for a minute.
  void play(const test::Player& player, const std::function<bool()>& done) {
    for (int glance = 0; glance < 6000 && !done(); ++glance) {
      if (const std::optional<Command> command = player(rig->fight())) give(*command);
      rig->wait(10ms);
      if (glance % 100 == 0) rig->frames();
    }
    give(Walk{});
  }

  void open_lesson(const std::string& id) {
    io::DiaryFile(os::user_dirs(dir.path())).update([&](training::Diary& diary) {
      diary.bookmark = id;
    });
    open("tutorial");
  }

  // Ten Strikes, from the list to its result.
  void play_first_drill(std::initializer_list<platform::Key> keys_first = {}) {
    rig->tap(SDL_SCANCODE_RETURN);
    for (const platform::Key key : keys_first) rig->tap(key);
    play(test::Pupil{}, [this] { return rig->fight().now > kStart + 26s; });
    rig->frames();
  }

  training::Diary saved() const { return io::DiaryFile(os::user_dirs(dir.path())).load().diary; }

  test::ScratchDir dir;
  std::optional<test::GameRig> rig;
};

TEST_F(Training, TheOfferLeavesTheDojoPlayableAndGoesForGoodWhenDismissed) {
  open("dojo");
  play(test::Pupil{}, [this] { return rig->fight().player().combo.hits == 4; });
  EXPECT_EQ(rig->fight().player().combo.hits, 4);
  rig->tap(SDL_SCANCODE_BACKSPACE);
  EXPECT_TRUE(saved().offer_closed);
  open("dojo");
  rig->tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_EQ(saved().bookmark, "");
}

TEST_F(Training, APupilGoesFromTheOfferToTheEndWhateverTheTuningAndTheRecordingVerifies) {
  open("dojo", {.sets = {"n_plus_one.enabled=false", "weapons.sword.hits=5"}});
  const SharedTuning own = rig->game.live.session().tuning();
  rig->game.live.recording().start(dir / "lessons.jsonl", rig->game.live.session());
  rig->tap(SDL_SCANCODE_RETURN);
  const auto lessons = io::load_lessons(os::assets_dir(), *test::shipped_tuning()).items;
  for (const training::Lesson& lesson : lessons) {
    ASSERT_EQ(saved().bookmark, lesson.id);
    if (lesson.foe_strikes()) rig->tap(SDL_SCANCODE_RETURN);
    play(test::Pupil{lesson.goal}, [&] { return rig->game.diary->passed.contains(lesson.id); });
    rig->frames();
    rig->wait(5s);
  }
  EXPECT_EQ(saved().passed.size(), lessons.size());
  EXPECT_TRUE(saved().offer_closed);
  rig->frames();
  // A late "Next" chooses nothing on the last page, whose fourth row is the dojo.
  rig->tap(SDL_SCANCODE_RETURN);
  for (int row = 0; row < 3; ++row) rig->tap(SDL_SCANCODE_DOWN);
  rig->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(rig->game.live.session().tuning(), own);
  EXPECT_EQ(rig->game.live.recording().close(rig->fight().now), std::nullopt);
  EXPECT_EQ(replay::verify_recording(dir / "lessons.jsonl").difference, std::nullopt);
}

TEST_F(Training, ANextThatComesJustTooLateSkipsNoLesson) {
  open("tutorial");
  play(test::Pupil{}, [this] { return !rig->game.diary->passed.empty(); });
  rig->wait(5s);
  rig->wait(300ms);
  rig->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(saved().bookmark, "lunge");
  rig->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(saved().bookmark, "slow_motion");
}

TEST_F(Training, AFoeWaitsUntilTheCardIsReadAndALostFightBeginsAgain) {
  open_lesson("fight");
  rig->wait(30s);
  EXPECT_EQ(rig->fight().now, kStart);
  rig->tap(SDL_SCANCODE_RETURN);
  for (int second = 0; second < 300 && rig->fight().player().alive(); ++second) rig->wait(1s);
  ASSERT_FALSE(rig->fight().player().alive());
  rig->wait(5s);
  EXPECT_EQ(rig->fight().now, kStart);
  EXPECT_EQ(saved().bookmark, "fight");
}

TEST_F(Training, TheEndLeadsOnToTheAdventure) {
  open_lesson("fight");
  // Begin, skip, choose the first row, and then the route and the loadout.
  for (int step = 0; step < 5; ++step) rig->tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(rig->fight().waves);
}

TEST_F(Training, ADiaryThatNamesALessonThatIsGoneKeepsItAndGoesOn) {
  const io::DiaryFile file(os::user_dirs(dir.path()));
  file.update([](training::Diary& diary) {
    diary = {.passed = {"chain", "stun_bar"}, .bookmark = "charging"};
  });
  open("tutorial");
  EXPECT_EQ(saved().bookmark, "lunge");
  EXPECT_THAT(saved().passed, testing::ElementsAre("chain", "stun_bar"));
}

TEST_F(Training, ALessonCanBeSkippedRepeatedResumedAndChosen) {
  open("tutorial");
  for (int skip = 0; skip < 2; ++skip) rig->tap(SDL_SCANCODE_RETURN);
  rig->wait(1s);
  rig->tap(SDL_SCANCODE_R);
  EXPECT_EQ(rig->fight().now, kStart);
  EXPECT_THAT(saved().passed, testing::IsEmpty());

  open("tutorial");
  play(test::Pupil{}, [this] { return rig->fight().player().attempt.has_value(); });
  EXPECT_EQ(rig->game.live.session().speed(), 0.3);
  for (const auto key : {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN}) {
    rig->tap_and_settle(key);
  }
  EXPECT_EQ(saved().bookmark, "lunge");
  EXPECT_EQ(rig->game.live.session().speed(), 1);
}

TEST_F(Training, TheBarIsSlowFromItsFirstFrameUnderADisplayLagAndReboundKeysPass) {
  os::write_atomically(dir / "settings.json", R"({"display_lag_ms": 200,
      "keys": {"attack": "F", "smash": "G"}})");
  open("tutorial");
  for (int skip = 0; skip < 2; ++skip) rig->tap(SDL_SCANCODE_RETURN);
  const LiveFight& live = rig->game.live;
  for (int success = 0; success < 2; ++success) {
    rig->tap(SDL_SCANCODE_G);
    rig->wait(2500ms);
    for (int hit = 0; hit < 3; ++hit) rig->tap(SDL_SCANCODE_F);
    for (int glance = 0; glance < 300 && !live.shown().player().attempt; ++glance) rig->wait(10ms);
    EXPECT_EQ(live.session().speed(), 0.3);
    // The centre is drawn at 0.3 of the speed, and seen a lag later.
    rig->wait(scaled(live.shown().player().attempt->centre, 1 / 0.3) + 200ms);
    rig->tap(SDL_SCANCODE_G);
    EXPECT_EQ(rig->fight().player().action.technique, Technique::perfect);
    for (int glance = 0; glance < 300; ++glance) rig->wait(10ms);
  }
  EXPECT_THAT(saved().passed, testing::ElementsAre("slow_motion"));
}

TEST_F(Training, LeavingInSlowMotionOrBlindfoldedGivesAllBack) {
  open_lesson("slow_motion");
  play(test::Pupil{}, [this] { return rig->game.live.session().speed() < 1; });
  go_to("drills");
  EXPECT_EQ(rig->game.live.session().speed(), 1);
  for (const auto key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) rig->tap(key);
  EXPECT_FALSE(rig->game.display.scene().options().stun_bar);
  EXPECT_TRUE(rig->game.tools.blind());
  go_to("dojo");
  EXPECT_TRUE(rig->game.display.scene().options().stun_bar);
  EXPECT_FALSE(rig->game.tools.blind());
}

TEST_F(Training, ATuningFileSavedDuringADrillWaitsForTheDojo) {
  os::write_atomically(dir / "mine.json", R"({"n_plus_one.start": 0.6})");
  open("drills", {.file = dir / "mine.json"});
  os::write_atomically(dir / "mine.json", R"({"n_plus_one.start": 0.5})");
  play_first_drill({SDL_SCANCODE_B, SDL_SCANCODE_Z});
  EXPECT_EQ(rig->game.live.tuning().n_plus_one.start, 0.7);
  EXPECT_EQ(saved().bests.size(), 1U);
  go_to("dojo");
  EXPECT_TRUE(test::eventually([this] {
    rig->wait(1ms);
    return rig->game.live.tuning().n_plus_one.start == 0.5;
  }));
}

TEST_F(Training, ABestIsSavedButNotFromASlowedOrSteppedRunOrABots) {
  open("drills");
  play_first_drill({SDL_SCANCODE_MINUS});
  rig->tap(SDL_SCANCODE_BACKSPACE);
  play_first_drill({SDL_SCANCODE_PERIOD, SDL_SCANCODE_J, SDL_SCANCODE_P});
  open("drills", {}, true);
  rig->wait(90s);
  rig->frames();
  EXPECT_THAT(saved().bests, testing::IsEmpty());

  open("drills");
  play_first_drill({SDL_SCANCODE_C, SDL_SCANCODE_V});
  EXPECT_THAT(saved().bests, testing::ElementsAre(testing::Field(&training::Best::score, 10)));
}

TEST_F(Training, ARecordingOfNarrowingWindowsVerifiesWithADesignersOwnWeaponInTheTables) {
  os::write_atomically(dir / "mine.json",
                       R"({"format": "plusone-content", "weapons": {"stick": {"stun": 3}}})");
  open("drills", {.file = dir / "mine.json"});
  for (const auto key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) rig->tap(key);
  rig->game.live.recording().start(dir / "needle.jsonl", rig->game.live.session());
  play(test::Pupil{}, [this] { return rig->game.live.tuning().n_plus_one.start > 0.76; });
  EXPECT_GT(rig->game.live.tuning().n_plus_one.start, 0.76);
  go_to("dojo");
  EXPECT_EQ(rig->game.live.recording().close(rig->fight().now), std::nullopt);
  EXPECT_EQ(replay::verify_recording(dir / "needle.jsonl").difference, std::nullopt);
}

TEST_F(Training, AFolderThatCannotBeWrittenIsNamedAndPlayGoesOn) {
  os::write_atomically(dir / "saves", "a file where the folder should be");
  open("tutorial");
  EXPECT_THAT(rig->game.notices.text_on("training"), HasSubstr("not saved"));
  rig->tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(rig->game.diary->bookmark, "lunge");
}

}  // namespace
}  // namespace plusone::client
