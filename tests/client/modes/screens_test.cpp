// What lies over what on the screens, and who gets a key once a panel has closed.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"

namespace plusone::client {
namespace {

class SmallWindow : public testing::Test {
 protected:
  SmallWindow() {
    rig.size = {960, 540};
    rig.frames();
  }

  void go_to(ModeFactory mode) {
    rig.director.go_to(std::move(mode));
    rig.frames(20);
  }

  bool tutorial_has_begun() const { return !rig.game.diary->bookmark.empty(); }

  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
};

bool shows_anything(const ImDrawList& list) {
  return std::ranges::any_of(list.CmdBuffer, [](const ImDrawCmd& command) {
    return command.ElemCount > 0 && command.ClipRect.z > command.ClipRect.x;
  });
}

TEST_F(SmallWindow, TheHeroStandsBetweenThePanelsOfTheLoadout) {
  go_to(mode_for(ToLoadout{}));
  // In pixels: between the two columns, and over the forecast.
  const glm::vec2 feet = rig.game.display.scene().to_screen({-1.3F, 0});
  EXPECT_GT(feet.x, 330);
  EXPECT_LT(feet.x, 480);
  EXPECT_LT(feet.y, 331);
}

TEST_F(SmallWindow, NoCaptionOfAScreenShowsUnderTheMenu) {
  go_to(mode_named("adventure"));
  EXPECT_TRUE(shows_anything(ui::Canvas::over_scene().list()));
  rig.tap_and_settle(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(shows_anything(ui::Canvas::over_scene().list()));
}

TEST_F(SmallWindow, TheCampsNoticeKeepsOffTheGnomesAndStaysBehind) {
  rig.game.save.change([](Progress& progress) { progress.camp.built[Building::homestead] = true; });
  go_to(mode_named("camp"));
  for (const auto key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}) rig.tap_and_settle(key);
  const auto& drawn = ImGui::GetForegroundDrawList()->VtxBuffer;
  ASSERT_FALSE(drawn.empty());
  for (const ImDrawVert& vertex : drawn) ASSERT_LT(vertex.pos.y, ImGui::GetIO().DisplaySize.y / 3);
  rig.tap_and_settle(SDL_SCANCODE_C);
  EXPECT_EQ(rig.game.notices.text_on("camp"), "");
}

TEST_F(SmallWindow, EnterStartsTheTutorialTheMomentThatTheLabHasClosed) {
  rig.tap(SDL_SCANCODE_F8);
  rig.frames(20);
  rig.tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(tutorial_has_begun());
  rig.tap(SDL_SCANCODE_F8);
  rig.tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(tutorial_has_begun());
}

TEST_F(SmallWindow, APanelThatHadTheKeyboardLetsGoOfItAtOnce) {
  for (const auto panel : {SDL_SCANCODE_F3, SDL_SCANCODE_F8}) {
    for (const auto closer : {panel, SDL_SCANCODE_ESCAPE}) {
      rig.tap_and_settle(panel, true);
      const bool paused = rig.game.live.time().paused();
      rig.tap(closer);
      rig.tap(SDL_SCANCODE_SPACE);
      EXPECT_NE(rig.game.live.time().paused(), paused);
      rig.game.dock.close_all();
      rig.frames(10);
    }
  }
}

TEST_F(SmallWindow, AFieldBeingTypedInLetsGoOfTheKeysWithItsPanel) {
  go_to(mode_named("camp"));
  std::array<char, 8> text{};
  rig.tap(SDL_SCANCODE_F2);
  for (int frame = 0; frame < 20; ++frame) {
    rig.game.dock.offer(ui::Control::mode_panel, "Field", [&] {
      if (frame == 10) ImGui::SetKeyboardFocusHere();
      ImGui::InputText("##text", text.data(), text.size());
    });
    rig.frames();
  }
  ASSERT_TRUE(rig.director.is_for_gui(rig.gui, SDL_SCANCODE_J));
  rig.tap(SDL_SCANCODE_F2);
  for (int frame = 0; frame < 5; ++frame) {
    EXPECT_FALSE(rig.director.is_for_gui(rig.gui, SDL_SCANCODE_J)) << frame;
    rig.frames();
  }
}

}  // namespace
}  // namespace plusone::client
