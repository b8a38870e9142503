// What open panels leave of the fight.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "client/game_rig.hpp"
#include "support/duels.hpp"
#include "ui/panels/replay/timeline.hpp"
#include "view/scene/frame.hpp"

namespace plusone::client {
namespace {

// A real fight with the HUD of play or of a replay, and a panel on either side.
class BetweenPanels : public Mode {
 public:
  BetweenPanels(Game& game, HudChoice choice, ui::HudLayout& layout)
      : game_(game), choice_(choice), layout_(layout) {
    game.live.reset(test::duel(game.live.tuning(), {test::fighter("hero", Side::player),
                                                    test::fighter("knight", Side::enemy)}));
    game.dock.open(ui::Control::mode_panel);
    game.dock.open(ui::Control::log_panel);
  }

  void on_advance(Duration elapsed) override { game_.live.advance_fight(elapsed); }
  bool on_press(KeyPress /*key*/) override { return false; }
  void on_draw() override {
    layout_ = game_.display.draw_hud(game_.live.shown(), choice_);
    game_.dock.offer(ui::Control::mode_panel, "Options", [] {});
  }
  Showing showing() const override { return game_.live.showing(); }

 private:
  Game& game_;
  HudChoice choice_;
  ui::HudLayout& layout_;
};

void expect_readable(platform::PixelSize size, double scale, HudChoice choice) {
  SCOPED_TRACE(fmt::format("{}x{} at {}, {}", size.width, size.height, scale,
                           choice.with_strip ? "playing" : "replaying"));
  const test::ScratchDir dir;
  ui::HudLayout layout;
  test::GameRig rig(dir.path(), {}, [&](Game& game) {
    return std::make_unique<BetweenPanels>(game, choice, layout);
  });
  rig.size = size;
  rig.game.settings.change([scale](io::Settings& to) { to.interface_scale = scale; });
  while (!rig.fight().player().attempt && !rig.fight().winner) {
    rig.wait(std::chrono::milliseconds(50));
  }
  rig.frames(12);
  rig.game.display.cut();
  rig.gui.begin_frame({}, false);
  const view::SceneFramePtr frame = rig.director.draw({.size = {size.width, size.height}});
  rig.gui.end_frame();

  const ui::Box free = rig.game.dock.free_area();
  EXPECT_GE(layout.skill_bar.min.x, free.min.x);
  EXPECT_LE(layout.skill_bar.max.x, free.max.x);
  ASSERT_FALSE(frame->bars.empty());
  EXPECT_LE(frame->bars.front().box.size().x, free.width() * rig.gui.scale());
  // A person, 1.8 m tall, is at least an eighth of the window.
  EXPECT_GE(1.8F * frame->camera.zoom, static_cast<float>(size.height) / 8);
}

TEST(TwoPanels, LeaveTheSkillBarTheStunBarAndTheFightersReadable) {
  for (const auto size : {platform::Window::kDefaultSize, platform::Window::kSmallestSize}) {
    for (const double scale : {1.0, 1.25}) {
      expect_readable(size, scale, {.with_strip = true});
      expect_readable(size, scale, {.bottom_room = ui::Timeline::kHeight + 6});
    }
  }
}

TEST(OnePanel, ALessonsCardOnTheFloorLeavesTheFightersAboveIt) {
  const test::ScratchDir dir;
  test::GameRig rig(dir.path(), {}, mode_named("tutorial"));
  rig.tap(SDL_SCANCODE_RETURN);
  rig.tap(SDL_SCANCODE_F5);
  rig.frames(90);
  const ui::HudLayout layout(rig.game.dock.free_area(), ui::SkillBar::size(rig.fight()), false);
  constexpr float kLowestCard = 80;
  const Vec2 feet = rig.fight().position(rig.fight().player());
  EXPECT_LT(rig.game.display.scene().to_screen({feet.x, feet.y}).y,
            layout.stage.max.y - kLowestCard);
}

TEST(Notices, KeepOutOfWhatOpenPanelsLeaveOfTheFight) {
  const test::ScratchDir dir;
  test::GameRig rig(dir.path());
  rig.size = platform::Window::kSmallestSize;
  rig.game.notices.hold("fault", "A fault that takes\nmore than one line\nto explain");
  for (const auto panel : {SDL_SCANCODE_F3, SDL_SCANCODE_F2}) {
    rig.tap(panel);
    rig.frames(12);
    const ui::Box free = rig.game.dock.free_area();
    ASSERT_EQ(rig.game.notices.plates().size(), 1U);
    const ui::Box plate = rig.game.notices.plates().front();
    EXPECT_TRUE(plate.max.x <= free.min.x || plate.min.x >= free.max.x);
  }
}

TEST(Notices, KeepOffTheKeyHintsOfEveryScreen) {
  constexpr float kHintsHeight = 45;
  for (const ModeEntry& mode : kModeEntries) {
    const test::ScratchDir dir;
    test::GameRig rig(dir.path(), {}, mode_for(mode.id));
    rig.size = platform::Window::kSmallestSize;
    rig.game.notices.hold("fault", "A fault");
    rig.frames(2);
    ASSERT_EQ(rig.game.notices.plates().size(), 1U) << mode.name;
    EXPECT_LT(rig.game.notices.plates().front().max.y, ui::window_area().max.y - kHintsHeight)
        << mode.name;
  }
}

// The middle of each letter in the list.
std::vector<float> letter_heights(const ImDrawList& list) {
  std::vector<float> heights;
  const ImVec2 white = ImGui::GetIO().Fonts->TexUvWhitePixel;
  for (int index = 0; index + 2 < list.IdxBuffer.Size; index += 3) {
    const ImDrawVert& first = list.VtxBuffer[list.IdxBuffer[index]];
    const ImDrawVert& last = list.VtxBuffer[list.IdxBuffer[index + 2]];
    // A line is drawn from one row of the atlas, and a fill from one pixel.
    if (first.uv.y != last.uv.y && first.uv.x != white.x)
      heights.push_back((first.pos.y + last.pos.y) / 2);
  }
  return heights;
}

void expect_only_the_badge_in_the_margin(test::GameRig& rig) {
  rig.frames(2);
  const auto in_margin = [](float y) { return y > ui::window_area().max.y - ui::kMargin; };
  const std::vector<float> badge = letter_heights(*ImGui::GetForegroundDrawList());
  EXPECT_FALSE(badge.empty());
  EXPECT_TRUE(std::ranges::all_of(badge, in_margin));
  EXPECT_TRUE(std::ranges::none_of(letter_heights(ui::Canvas::over_scene().list()), in_margin));
}

TEST(RecordingBadge, HasTheBottomMarginToItselfInEveryModeAndUnderTheMenu) {
  for (const ModeEntry& mode : kModeEntries) {
    SCOPED_TRACE(mode.name);
    const test::ScratchDir dir;
    test::GameRig rig(dir.path(), {}, mode_for(mode.id));
    rig.size = platform::Window::kSmallestSize;
    rig.game.live.recording().start(dir / "me.jsonl", rig.game.live.session());
    expect_only_the_badge_in_the_margin(rig);
    rig.tap(SDL_SCANCODE_ESCAPE);
    expect_only_the_badge_in_the_margin(rig);
  }
}

TEST(HudLayout, WithNoPanelOpenEveryScaleHasTheBodiesAndTheWholeBar) {
  constexpr platform::PixelSize kUnits = ui::Gui::kFewestUnits;
  const ui::Point bar(455, 92);
  const ui::HudLayout layout({{}, ui::Point(kUnits.width, kUnits.height)}, bar, true, true);
  EXPECT_TRUE(layout.bodies);
  EXPECT_EQ(layout.skill_bar.size(), bar);
}

}  // namespace
}  // namespace plusone::client
