// The first screen, and where its doors lead.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "support/file_helpers.hpp"

namespace plusone::client {
namespace {

class TitleScreen : public testing::Test {
 protected:
  test::GameRig& launch() {
    rig_.emplace(PlayOptions{.user_dirs = os::user_dirs(dir.path()), .title = true},
                 io::TuningSources{}, mode_named("dojo"));
    rig_->frames();
    return *rig_;
  }
  io::SaveFile save() const { return io::SaveFile(os::user_dirs(dir.path()).save()); }

  test::ScratchDir dir;

 private:
  std::optional<test::GameRig> rig_;
};

TEST_F(TitleScreen, TheAttackKeyPutsItAwayAndStrikes) {
  using namespace std::chrono_literals;
  test::GameRig& rig = launch();
  rig.wait(1s);
  rig.tap_each({SDL_SCANCODE_J, SDL_SCANCODE_J, SDL_SCANCODE_J});
  rig.wait(180ms + 2 * 450ms + 825ms);
  rig.tap(SDL_SCANCODE_K);
  EXPECT_EQ(rig.fight().player().combo.hits, 4);
  const double stood_at = rig.fight().position(rig.fight().player()).x;
  rig.key(SDL_SCANCODE_A, true);
  rig.wait(1s);
  EXPECT_LT(rig.fight().position(rig.fight().player()).x, stood_at);
}

TEST_F(TitleScreen, TheKeysOfRecordingAndOfPanelsDoTheirJobs) {
  test::GameRig& rig = launch();
  rig.tap(SDL_SCANCODE_F9);
  EXPECT_TRUE(rig.game.live.recording().running());
  test::GameRig& again = launch();
  again.tap_and_settle(SDL_SCANCODE_F3);
  EXPECT_TRUE(again.game.dock.shows(ui::Control::tuning_panel));
}

TEST_F(TitleScreen, PlayLeadsANewcomerToTheTutorialAndThenToTheAdventure) {
  test::GameRig& rig = launch();
  rig.tap_each({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_FALSE(rig.game.diary->bookmark.empty());
  rig.game.diary.change([](training::Diary& diary) { diary.offer_closed = true; });
  test::GameRig& later = launch();
  for (int press = 0; press < 4; ++press) later.tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(later.fight().waves);
}

TEST_F(TitleScreen, PlayLeadsAnOldSaveThatWonToTheEnding) {
  save().update([](Progress& progress) { progress.wins["volcano_core"] = 1; });
  test::GameRig& rig = launch();
  for (int press = 0; press < 3; ++press) rig.tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(save().load().ending_seen);
}

TEST_F(TitleScreen, OpensOverADamagedSaveAndLeavesItAlone) {
  std::filesystem::create_directories(save().path().parent_path());
  test::write_file(save().path(), "?");
  test::GameRig& rig = launch();
  rig.tap(SDL_SCANCODE_ESCAPE);
  for (const ModeId mode : {ModeId::gauntlet, ModeId::record}) {
    rig.tap_each(test::keys_to_mode(mode));
    rig.frames();
  }
  EXPECT_EQ(test::file_bytes(save().path()), "?");
}

TEST_F(TitleScreen, TabInTheMenuLeadsToTheDojo) {
  test::GameRig rig(dir.path(), {}, mode_named("arena"));
  rig.tap_each({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
  ASSERT_EQ(rig.game.live.session().setup().venue, Venue::arena);
  rig.tap(SDL_SCANCODE_TAB);
  EXPECT_EQ(rig.game.live.session().setup().venue, Venue::dojo);
}

}  // namespace
}  // namespace plusone::client
