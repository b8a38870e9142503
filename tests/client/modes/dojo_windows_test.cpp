// The dojo, the HUD and recordings with a designer's own windows and skills.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/menu/bindings_page.hpp"
#include "replay/playback.hpp"
#include "replay/recording_list.hpp"
#include "ui/kit/control_titles.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

class ParryDojo : public testing::Test {
 protected:
  const Tuning& tuning() const { return rig.game.live.tuning(); }
  WindowId parry() const { return tuning().windows.find("parry").value(); }
  const Fighter& dummy() const { return rig.fight()[kDojoDummy]; }

  void edit_parry(const std::function<void(WindowSpec&)>& edit) {
    auto edited = std::make_shared<Tuning>(tuning());
    edit(edited->windows.entries.at(static_cast<std::size_t>(parry())));
    rig.game.live.apply(Retune{edited});
    rig.frames();
  }

  test::ScratchDir dir;
  test::GameRig rig{dir.path(), {.file = test::source_dir() / "assets/examples/parry.json"}};
};

TEST_F(ParryDojo, TheDummyFollowsAWindowThatGoesAndComes) {
  EXPECT_EQ(dummy().setup.spars_for, parry());
  edit_parry([](WindowSpec& spec) { spec.enabled = false; });
  EXPECT_EQ(dummy().setup.spars_for, std::nullopt);
  edit_parry([](WindowSpec& spec) { spec.enabled = true; });
  EXPECT_EQ(dummy().setup.spars_for, parry());
}

TEST_F(ParryDojo, AnEditThatNeedsNoOtherDummyRefitsNobody) {
  edit_parry([](WindowSpec& spec) { spec.edges.start = -0.2; });
  const LeadIn so_far = rig.game.live.session().lead_in();
  for (const TimedInput& timed : so_far.inputs)
    EXPECT_FALSE(std::holds_alternative<Refit>(timed.input));
}

TEST_F(ParryDojo, TakesARequestForAWindowASkillOrAWeapon) {
  rig.game.live.request_practice({.window = kNPlusOneWindow});
  rig.frames();
  EXPECT_EQ(dummy().setup.spars_for, std::nullopt);
  const std::optional<WeaponId> dagger = tuning().weapons.find("dagger");
  rig.game.live.request_practice({.weapon = dagger, .skill = tuning().skills.find("parry")});
  rig.frames();
  EXPECT_EQ(dummy().setup.spars_for, parry());
  EXPECT_EQ(rig.fight().weapon_id(rig.fight().player()), dagger);
}

TEST_F(ParryDojo, DoesNotOfferTheTutorial) {
  rig.frames(5);
  rig.tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_EQ(dummy().setup.spars_for, parry());
}

TEST_F(ParryDojo, NamesTheAddedSkillsKeyAndTellsItsEmblemFromDefenses) {
  EXPECT_EQ(ui::title_in(rig.fight(), ui::Control::skill1), "Parry");
  EXPECT_EQ(ui::title_in(rig.fight(), ui::Control::skill2), std::nullopt);
  EXPECT_EQ(ui::emblem_number(rig.fight(), tuning().skills.find("defense").value()), 1);
  EXPECT_EQ(ui::emblem_number(rig.fight(), tuning().skills.find("parry").value()), 2);

  BindingsPage page(platform::Device::keyboard, rig.game.bindings, {}, &rig.fight());
  for (int row = 0; row < static_cast<int>(ui::Control::skill1); ++row)
    page.press(ui::Control::down);
  EXPECT_EQ(page.explanation().title, "Parry");
  page.press(ui::Control::down);
  EXPECT_EQ(page.explanation().title, "Next target");
}

TEST_F(ParryDojo, ARecordingCountsAndMarksTheParry) {
  const std::filesystem::path file = dir / "parry.jsonl";
  rig.game.live.recording().start(file, rig.game.live.session());
  for (int step = 0; step < 1000 && dummy().action.phase != Phase::startup; ++step) rig.wait(10ms);
  const Instant lands = dummy().action.lands;
  rig.wait(lands - 50ms - rig.fight().now);
  rig.game.live.press({ui::Control::skill1});
  rig.wait(100ms);
  ASSERT_EQ(rig.game.live.recording().close(rig.fight().now), std::nullopt);

  const replay::Playback playback(file);
  ASSERT_EQ(playback.marks().size(), 1U);
  EXPECT_EQ(playback.marks()[0].window, parry());
  EXPECT_EQ(playback.marks()[0].position, lands - 120ms - kStart);
  const auto totals = replay::list_recordings(dir.path()).at(0).totals.value();
  EXPECT_EQ(totals.extended, 1);
  EXPECT_EQ(totals.declared, 1);
}

}  // namespace
}  // namespace plusone::client
