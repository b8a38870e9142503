// What is seen and heard of the windows and skills that a designer declares.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "io/tuning/tuning_files.hpp"
#include "sim/combat/state/strike_area.hpp"
#include "support/paths.hpp"
#include "support/standard_skills.hpp"
#include "view/keeping_speaker.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kGuardWindow = R"("windows.guard": {"anchor": "incoming",
    "start": -0.12, "end": 0, "press": "smash", "stops_blow": true})";
constexpr std::string_view kLinkWindow = R"("windows.link": {"anchor": "own_hit", "on": "finisher",
    "start": 0.5, "end": 0.5, "press": "attack", "makes_move": "at_once"})";

SharedTuning designed_tuning(std::string_view content) {
  const test::ScratchDir dir;
  std::ofstream(dir / "c.json") << fmt::format(
      R"({{"format": "plusone-content", "critical.chance": 0, {}}})", content);
  return io::TuningFiles({.file = dir / "c.json"}).tuning();
}

// The dojo's drill of the content's last window.
struct Designed : Staging {
  explicit Designed(std::string_view content, const DojoOptions& options = {})
      : Staging(options, designed_tuning(content)) {
    listener = [this](const Event& event) { board.observe(event, fight(), 1); };
  }

  void press_named(std::string_view skill) { press(fight().tuning->skills.find(skill).value()); }

  // Stops in the startup of the dummy's blow at that place of its chain, and says when it lands.
  Instant await_blow(int chain = 0) {
    while (fight().now < kStart + 20s) {
      const Action& action = fight()[kDojoDummy].action;
      if (action.phase == Phase::startup && action.chain == chain) return action.lands;
      advance_to(fight().now + 10ms);
    }
    throw std::runtime_error("the dummy does not strike");
  }

  std::vector<Duration> delays_of(Sfx sound) const { return delays_in(heard, sound); }

  std::vector<std::string> words() {
    std::vector<std::string> all;
    for (const TextView& text : frame().texts) all.push_back(text.text);
    return all;
  }

  FigureView hero() {
    const SceneFrame shown = frame();
    return *std::ranges::find(shown.figures, kPlayer, &FigureView::id);
  }

  KeepingSpeaker::Heard heard;
  SoundBoard board{std::make_unique<KeepingSpeaker>(heard)};
};

auto has_burst(BurstKind kind) {
  return Contains(Field(&Burst::kind, kind));
}

TEST(IncomingBar, RunsUpToTheBlowAndCuesItsOpening) {
  Designed drill(kGuardWindow);
  const Instant lands = drill.await_blow();
  drill.advance_to(lands - 400ms);
  const TimingBar bar = drill.frame().bars.at(0).bar;
  EXPECT_EQ(bar.title, "Guard");
  EXPECT_LT(bar.cursor, bar.window.value().from);
  EXPECT_EQ(bar.window.value().to, bar.landmark);
  EXPECT_FALSE(bar.open);
  drill.board.schedule(drill.fight(), 1, 1);
  EXPECT_THAT(drill.delays_of(Sfx::window), ElementsAre(280ms));

  drill.advance_to(lands - 120ms);
  EXPECT_TRUE(drill.frame().bars.at(0).bar.open);
  drill.press(kSmash);
  drill.advance_to(lands);
  EXPECT_THAT(drill.words(), Contains("Guard!"));
  EXPECT_THAT(drill.frame().bursts, has_burst(BurstKind::guard));
  EXPECT_EQ(drill.delays_of(Sfx::guard).size(), 1U);
}

TEST(IncomingBar, ShowsAnEarlyPressAtOnceAndItsVerdictWithTheBlow) {
  Designed drill(kGuardWindow);
  const Instant lands = drill.await_blow();
  drill.advance_to(lands - 143ms);
  drill.board.schedule(drill.fight(), 1, 1);
  drill.press(kSmash);
  drill.board.schedule(drill.fight(), 1, 1);
  const TimingBar bar = drill.frame().bars.at(0).bar;
  EXPECT_TRUE(bar.forfeit);
  EXPECT_FALSE(bar.ticks.at(0).hit);
  EXPECT_THAT(drill.delays_of(Sfx::window), IsEmpty());
  drill.advance_to(lands);
  EXPECT_THAT(drill.words(), Contains("Early by 23 ms"));
}

TEST(IncomingBar, IsThereWhileAShotIsStillBeingDrawn) {
  Designed drill(fmt::format(R"({}, "units.hero.weapon": "bow")", kGuardWindow));
  const Instant loosed = drill.await_blow();
  drill.advance_to(loosed - 1ms);
  const float before = drill.frame().bars.at(0).bar.cursor;
  drill.advance_to(loosed);
  ASSERT_EQ(drill.fight().projectiles.size(), 1U);
  EXPECT_NEAR(drill.frame().bars.at(0).bar.cursor, before, 0.005);
}

TEST(IncomingBar, TellsNothingOfItsEdgesInABlindTest) {
  const auto blind = [](std::string_view start) {
    Designed drill(fmt::format(R"("windows.guard": {{"anchor": "incoming", "start": {},
        "end": 0, "press": "smash"}})",
                               start));
    drill.scene.options().hide_windows = true;
    drill.advance_to(drill.await_blow() - 200ms);
    return drill.frame().bars.at(0).bar;
  };
  const TimingBar narrow = blind("-0.1");
  const TimingBar wide = blind("-0.9");
  EXPECT_FALSE(wide.window || wide.cue || wide.open);
  EXPECT_EQ(narrow.cursor, wide.cursor);
  EXPECT_EQ(narrow.landmark, wide.landmark);
}

TEST(IncomingBar, OfAFollowerShowsOnlyOnceItsForerunnerHasItsPress) {
  Designed drill(R"("windows.first": {"anchor": "incoming", "start": -0.4, "end": -0.3,
      "press": "smash"}, "windows.second": {"anchor": "incoming", "start": -0.1, "end": 0,
      "press": "smash", "after": "first"})");
  drill.advance_to(drill.await_blow() - 350ms);
  EXPECT_EQ(drill.frame().bars.size(), 1U);
  drill.press(kSmash);
  const SceneFrame frame = drill.frame();
  ASSERT_EQ(frame.bars.size(), 2U);
  EXPECT_EQ(frame.bars[0].bar.title, "Second");
  EXPECT_THAT(frame.bars[0].bar.ticks, IsEmpty());
}

TEST(ChargedBar, RunsThroughTheEndOfTheCharge) {
  Designed drill(R"("windows.release": {"anchor": "charged", "on": "smash", "start": 0,
      "end": 0.15, "press": "smash"})");
  drill.press(kSmash);
  EXPECT_EQ(drill.frame().bars.at(0).bar.cursor, 0);
  drill.advance_to(drill.fight().charged_at(drill.fight().player()));
  const TimingBar bar = drill.frame().bars.at(0).bar;
  EXPECT_EQ(bar.cursor, bar.landmark);
  EXPECT_TRUE(bar.open);
}

TEST(DeclaredBar, OutlastsASpanThatItsWindowLiesBeyond) {
  Designed drill(R"("windows.late": {"anchor": "own_hit", "on": "finisher", "start": 1.5,
      "end": 1.6, "press": "attack"})");
  drill.advance_to(drill.land_finisher().began + 1550ms);
  const TimingBar bar = drill.frame().bars.at(0).bar;
  EXPECT_TRUE(bar.open);
  EXPECT_LT(bar.landmark.value(), bar.window.value().from);
  EXPECT_LT(bar.window.value().to, 1);
}

TEST(DeclaredBar, StandsWithNPlusOnesAndOnlyTheOneThatWasTriedHasAVerdict) {
  Designed drill(kLinkWindow);
  const Instant began = drill.land_finisher().began;
  const SceneFrame both = drill.frame();
  ASSERT_EQ(both.bars.size(), 2U);
  EXPECT_FALSE(both.bars[0].box.overlaps(both.bars[1].box));
  drill.advance_to(began + 500ms);
  drill.press(Move::attack);
  for (const Duration later : {500ms, 1400ms}) {
    drill.advance_to(began + later);
    EXPECT_THAT(drill.words(), Contains("Link!"));
    EXPECT_THAT(drill.words(),
                Not(Contains(testing::AnyOf("Combo Extended!", "No skill pressed"))));
  }
  EXPECT_THAT(drill.delays_of(Sfx::extension), IsEmpty());
  EXPECT_EQ(drill.delays_of(Sfx::timed).size(), 1U);
}

TEST(DeclaredBar, AMissAmongSeveralBarsNamesItsWindow) {
  Designed drill(kLinkWindow);
  const Instant began = drill.land_finisher().began;
  drill.advance_to(began + 520ms);
  drill.press(Move::attack);
  EXPECT_THAT(drill.words(), Contains("Link: late by 20 ms"));
}

TEST(DeclaredSkill, WithNoPartOfItsOwnLooksLikeAGuardAndNotLikeAHeal) {
  const SharedTuning tuning = designed_tuning(R"("skills.parry": {"shape": "none"})");
  EXPECT_EQ(style_of(*tuning, tuning->skills.find("parry").value()), MoveStyle::block);
}

TEST(TargetPlatform, TheBarIsOpenExactlyWhileAPressFallsOnTheWindowsFrame) {
  for (const Duration press : {483'333us, 483'334us, 500'000us, 500'001us}) {
    Designed drill(fmt::format(R"({}, "target.fps": 60)", kLinkWindow));
    drill.presentation.paused = true;
    drill.advance_to(drill.land_finisher().began + press);
    const TimingBar bar = drill.frame().bars.at(0).bar;
    EXPECT_EQ(bar.window_frames, 1);
    EXPECT_EQ(bar.frames.size(), 61U);
    EXPECT_EQ(bar.open, press == 483'334us || press == 500'000us) << press.count();
    drill.press(Move::attack);
    EXPECT_EQ(drill.frame().bars.at(0).bar.ticks.at(0).hit, bar.open) << press.count();
  }
}

TEST(TargetPlatform, TheSceneChangesAtItsRate) {
  const auto pictures_in_a_second = [](int fps) {
    Designed drill(fmt::format(R"("target.fps": {})", fps));
    std::set<float> moments;
    for (int frame = 0; frame < 100; ++frame) {
      drill.advance_to(kStart + frame * 10ms);
      moments.insert(drill.frame().time);
    }
    return moments.size();
  };
  EXPECT_EQ(pictures_in_a_second(30), 30U);
  EXPECT_EQ(pictures_in_a_second(0), 100U);
}

TEST(BreakingFree, HasItsOwnEffectAndSound) {
  Designed drill(R"("windows.out": {"anchor": "hit_taken", "start": 0.1, "end": 0.3,
      "press": "counter", "frees": true})");
  drill.advance_to(drill.await_blow() + 200ms);
  drill.press_named("counter");
  EXPECT_THAT(drill.frame().bursts, has_burst(BurstKind::freed));
  EXPECT_EQ(drill.delays_of(Sfx::freed).size(), 1U);
}

TEST(Roll, TumblesAndShowsExactlyItsInvulnerableTime) {
  Designed drill(R"("skills.roll": {"instant": true, "startup": 0, "recovery": 0.45, "step": 0.01,
      "step_time": 0.4, "invulnerable_from": 0.05, "invulnerable_until": 0.25},
      "windows.dodge": {"anchor": "incoming", "start": -0.25, "end": -0.05, "press": "roll"})");
  const Instant began = drill.await_blow() - 200ms;
  drill.advance_to(began);
  drill.press_named("roll");
  drill.advance_to(began + 49ms);
  EXPECT_FALSE(drill.hero().invulnerable);
  drill.advance_to(began + 250ms);
  EXPECT_TRUE(drill.hero().invulnerable);
  EXPECT_LT(drill.hero().animation.tumble, -180);
  EXPECT_THAT(drill.frame().bursts, has_burst(BurstKind::evade));
  EXPECT_EQ(drill.delays_of(Sfx::evade).size(), 1U);
  drill.advance_to(began + 251ms);
  EXPECT_FALSE(drill.hero().invulnerable);
}

TEST(AreaStrike, WarnsOfTheAreaThatTheRulesStrikeAndThenStrikesItOnce) {
  for (const auto& [shape, sound] :
       {std::pair("cone", Sfx::cone), std::pair("line", Sfx::line), std::pair("mark", Sfx::mark)}) {
    SCOPED_TRACE(shape);
    Designed drill(fmt::format(R"("skills.wave": {{"like": "smash", "shape": "{}", "range": 4,
        "angle": 80, "width": 2}})",
                               shape));
    drill.press_named("wave");
    const std::vector<vec2> outline = drill.hero().telegraph.value().area.value().outline();
    vec2 middle{};
    for (const vec2 point : outline) middle += point / static_cast<float>(outline.size());
    Fight probe = drill.fight();
    const auto is_struck = [&probe](vec2 place) {
      probe[kDojoDummy].motion.from = {place.x, place.y};
      return is_under_strike(probe, probe.player(), probe[kDojoDummy]);
    };
    for (const vec2 point : outline) {
      EXPECT_TRUE(is_struck(glm::mix(middle, point, 0.98F)));
      EXPECT_FALSE(is_struck(glm::mix(middle, point, 1.02F)));
    }
    drill.advance_to(drill.fight().player().action.lands);
    EXPECT_THAT(drill.frame().bursts, has_burst(BurstKind::area).Times(1));
    EXPECT_EQ(drill.delays_of(sound).size(), 1U);
  }
}

TEST(ShotSkill, FliesFromASwordAndEachShapeHasItsOwnPose) {
  Designed drill(R"("skills.bolt": {"like": "smash", "shape": "shot", "range": 6})");
  drill.press_named("bolt");
  drill.advance_to(drill.fight().player().action.lands);
  EXPECT_TRUE(drill.frame().missiles.at(0).conjured);
  std::set<const Strike*> strikes;
  for (const MoveStyle style : every<MoveStyle>())
    strikes.insert(&strike_for(Grip::one_hand, style));
  EXPECT_EQ(strikes.size(), every<MoveStyle>().size());
}

TEST(UnevenChain, EachHitMakesContactAtItsOwnTime) {
  Designed drill(R"("weapons.sword.hit2.startup": 0.6)");
  drill.press(Move::attack);
  drill.press(Move::attack);
  const Instant began = drill.fight().player().action.ends;
  drill.advance_to(began + 400ms);
  EXPECT_EQ(drill.hero().animation.step_in, 0);
  drill.advance_to(began + 600ms);
  EXPECT_EQ(drill.hero().animation.pose, strike_for(Grip::one_hand, MoveStyle::attack, 1).contact);
}

}  // namespace
}  // namespace plusone::view
