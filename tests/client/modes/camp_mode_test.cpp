// The camp's screens, worked by keys.
#include "client/modes/adventure/camp_mode.hpp"

#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "meta/camp/actions.hpp"
#include "meta/camp/work.hpp"
#include "support/program.hpp"
#include "view/camp/camp_view.hpp"
#include "view/scene/frame.hpp"

namespace plusone::client {
namespace {

class CampByKeys : public ::testing::Test {
 protected:
  void type(std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) {
      rig.tap(key);
      rig.frames();
    }
  }
  // Changes the save from outside, as another copy of the game would.
  void arrange(const io::ProgressChange& change) { save.update(change); }
  void enter() {
    rig.director.go_to(mode_named("camp"));
    rig.frames(2);
  }
  void enter_with_two_gnomes_and_a_hut() {
    arrange([](Progress& progress) {
      add_gnome(progress.camp);
      add_gnome(progress.camp);
      progress.camp.built[Building::gnome_hut] = true;
    });
    enter();
  }
  std::shared_ptr<const view::CampView> sight() {
    rig.gui.begin_frame({}, false);
    const view::SceneFramePtr frame = rig.director.draw({});
    rig.gui.end_frame();
    return frame->camp;
  }
  std::string notice() const { return rig.game.notices.text_on("camp"); }

  static constexpr auto kEnter = SDL_SCANCODE_RETURN;
  static constexpr auto kDown = SDL_SCANCODE_DOWN;
  static constexpr auto kLeft = SDL_SCANCODE_LEFT;
  static constexpr auto kRight = SDL_SCANCODE_RIGHT;
  static constexpr auto kSandbox = SDL_SCANCODE_T;

  test::ScratchDir data;
  io::SaveFile save{os::user_dirs(data.path()).save()};
  test::GameRig rig{data.path()};
};

TEST_F(CampByKeys, IsOneKeyFromTheAdventure) {
  enter();
  EXPECT_NE(sight(), nullptr);
  type({SDL_SCANCODE_C});
  EXPECT_EQ(sight(), nullptr);
  type({SDL_SCANCODE_C});
  EXPECT_NE(sight(), nullptr);
}

TEST_F(CampByKeys, SavesEachLengthOfRest) {
  arrange([](Progress& progress) { progress.camp.built[Building::homestead] = true; });
  enter();
  type({kLeft});
  Camp expected = save.load().camp;
  for (const RestLength length : every<RestLength>()) {
    type({kEnter, kDown});
    rest(rig.game.live.tuning(), expected, length_of(rig.game.live.tuning(), length));
    EXPECT_EQ(save.load().camp, expected);
  }
}

TEST_F(CampByKeys, OffersANewSaveNothingToDo) {
  enter();
  type({kLeft, kEnter, kRight, kRight, kEnter});
  EXPECT_EQ(rig.game.save.progress(), Progress{});
}

TEST_F(CampByKeys, SaysWhyItRefusesAndChargesNothing) {
  arrange([](Progress& progress) { progress.camp.stock[Resource::metal] = 600; });
  enter();
  const Progress before = save.load();
  type({kRight, kEnter});
  EXPECT_THAT(notice(), ::testing::HasSubstr("beat the Giant slime"));
  EXPECT_EQ(save.load(), before);
}

TEST_F(CampByKeys, BuildsOnlyWithGoldThatTheSaveStillHas) {
  arrange([](Progress& progress) {
    progress.gold = 600;
    add_gnome(progress.camp);
  });
  enter();
  arrange([](Progress& progress) { progress.gold = 499; });
  type({kRight, kEnter});
  EXPECT_EQ(notice(), "Needs 1 more gold.");
  EXPECT_FALSE(sight()->settlement.homes[0]);

  arrange([](Progress& progress) { progress.gold = 600; });
  enter();
  type({kRight, kEnter});
  EXPECT_EQ(save.load().gold, 100);
  EXPECT_TRUE(sight()->settlement.homes[0]);
}

TEST_F(CampByKeys, GivesARoleOnlyWhenItIsConfirmedAndShowsTheWork) {
  enter_with_two_gnomes_and_a_hut();
  type({kEnter, kRight, kRight});
  EXPECT_TRUE(save.load().camp.gnomes[0].roles.empty());
  type({kEnter});
  EXPECT_EQ(save.load().camp.gnomes[0].roles, std::vector{GnomeRole::adventure_support});
  EXPECT_EQ(sight()->gnomes[0].activity, view::GnomeActivity::brewing);
  EXPECT_EQ(sight()->gnomes[1].activity, view::GnomeActivity::waiting);

  arrange([](Progress& progress) { progress.camp.built[Building::manor_grounds] = true; });
  enter();
  type({kEnter, kDown, kRight, kEnter});
  EXPECT_THAT(notice(), ::testing::HasSubstr("Master Academy"));
}

TEST_F(CampByKeys, MovesAWaitingGnomeIn) {
  enter_with_two_gnomes_and_a_hut();
  type({kDown, kEnter, kDown, kDown, kEnter});
  EXPECT_EQ(sight()->gnomes[0].activity, view::GnomeActivity::waiting);
  EXPECT_EQ(sight()->gnomes[1].activity, view::GnomeActivity::idling);
}

TEST_F(CampByKeys, RenamesAGnomeWithAnyText) {
  enter_with_two_gnomes_and_a_hut();
  type({kEnter, kDown, kEnter});
  rig.frames(5);
  rig.gui.queue({.text = {.type = SDL_TEXTINPUT, .text = "Zoë %s##1"}});
  rig.frames(2);
  rig.tap_and_settle(kEnter);
  EXPECT_EQ(save.load().camp.gnomes[0].name, "Zoë %s##1");
}

TEST_F(CampByKeys, LeavesTheSaveAloneInTheSandbox) {
  enter_with_two_gnomes_and_a_hut();
  const std::string bytes = test::file_bytes(save.path());
  const Progress before = rig.game.save.progress();
  type({kSandbox});
  for (int grant = 0; grant < 7; ++grant) type({kEnter, kDown});
  type({kRight, kRight, kDown, kDown, kDown, kDown, kDown, kEnter, kRight, kEnter});
  EXPECT_EQ(notice(), "Sword is at level 1");
  EXPECT_EQ(sight()->gnomes.size(), 3U);
  EXPECT_EQ(sight()->settlement.land, 1);

  type({kSandbox});
  EXPECT_EQ(sight()->gnomes.size(), 2U);
  EXPECT_EQ(sight()->settlement.land, 0);
  EXPECT_EQ(rig.game.save.progress(), before);
  EXPECT_EQ(test::file_bytes(save.path()), bytes);
}

TEST_F(CampByKeys, DoesNotOpenOrOverwriteADamagedSave) {
  arrange([](Progress& /*new_hero*/) {});
  test::write_file(save.path(), "{ half");
  enter();
  EXPECT_EQ(sight(), nullptr);
  EXPECT_EQ(test::file_bytes(save.path()), "{ half");
}

TEST(CampScreens, FollowTheTuning) {
  const test::ScratchDir data;
  io::SaveFile(os::user_dirs(data.path()).save()).update([](Progress& progress) {
    progress.camp.built[Building::homestead] = true;
  });
  test::GameRig rig(data.path(), {.sets = {"camp.night_hours=3"}}, mode_named("camp"));
  for (const auto key : {SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) rig.tap(key);
  EXPECT_EQ(rig.game.save.progress().camp.age, std::chrono::hours(3));
}

}  // namespace
}  // namespace plusone::client
