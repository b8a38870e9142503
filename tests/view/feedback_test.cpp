#include <gmock/gmock.h>

#include <set>

#include "support/duels.hpp"
#include "support/standard_skills.hpp"
#include "view/common/palette.hpp"
#include "view/render/effects_governor.hpp"
#include "view/scene/impacts.hpp"
#include "view/scene/layout.hpp"
#include "view/staging.hpp"

namespace plusone::view {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Not;

auto says(const std::string& text) {
  return Contains(Field(&TextView::text, text));
}

SceneFrame after_smash_at(Duration press, const DojoOptions& options = {}) {
  Staging staging(options);
  staging.advance_to(staging.land_finisher().began + press);
  staging.press(kSmash);
  return staging.frame();
}

std::vector<std::string> texts_of(const Hit& hit) {
  std::vector<std::string> texts;
  for (const Message& message : hit_messages(hit, Side::player)) texts.push_back(message.text);
  return texts;
}

TEST(StunBar, ShowsTheWindowItsPerfectMarkAndTheTime) {
  Staging staging;
  staging.advance_to(staging.land_finisher().began + milliseconds(400));
  const TimingBar bar = staging.frame().bars.at(0).bar;
  EXPECT_FLOAT_EQ(bar.cursor, 0.4F);
  EXPECT_FLOAT_EQ(bar.window.value().from, 0.7F);
  EXPECT_FLOAT_EQ(bar.window.value().to, 0.95F);
  EXPECT_FLOAT_EQ(bar.perfect.value().from, 0.805F);
  EXPECT_FLOAT_EQ(bar.perfect.value().to, 0.845F);
  EXPECT_EQ(bar.cue, Cue::yellow);
  EXPECT_THAT(bar.n_plus_two, IsEmpty());
}

TEST(StunBar, IsOpenExactlyWhileAPressWouldExtend) {
  for (const int time : {699'999, 700'000, 950'000, 950'001}) {
    Staging staging;
    staging.advance_to(staging.land_finisher().began + microseconds(time));
    const bool open = staging.frame().bars.at(0).bar.open;
    staging.press(kSmash);
    EXPECT_EQ(open, staging.frame().bars.at(0).bar.ticks.at(0).hit) << time;
    EXPECT_EQ(open, time == 700'000 || time == 950'000) << time;
  }
}

TEST(StunBar, RunsOnAndStandsStillThroughHitStopAndShake) {
  Staging staging;
  const Instant began = staging.land_finisher().began;
  const SceneFrame first = staging.frame();
  staging.advance_to(began + milliseconds(20));
  const SceneFrame second = staging.frame();
  EXPECT_NE(first.camera.origin, second.camera.origin);
  EXPECT_EQ(first.bars.at(0).box.min, second.bars.at(0).box.min);
  EXPECT_FLOAT_EQ(second.bars.at(0).bar.cursor, 0.02F);
}

TEST(StunBar, KeepsItsTickLongEnoughToReadAndThenGoes) {
  Staging staging;
  const Instant began = staging.land_finisher().began;
  staging.advance_to(began + milliseconds(666));
  staging.press(kSmash);
  staging.advance_to(began + milliseconds(2200));
  EXPECT_FLOAT_EQ(staging.frame().bars.at(0).bar.ticks.at(0).at, 0.666F);
  staging.advance_to(began + milliseconds(5000));
  EXPECT_THAT(staging.frame().bars, IsEmpty());
}

TEST(StunBar, MarksNPlusTwoAndBothOfItsPresses) {
  Staging staging({.weapon = test::weapon_named("knuckles")},
                  without_criticals([](Tuning& tuning) { tuning.n_plus_two.enabled = true; }));
  const Instant began = staging.land_finisher().began;
  for (const int press : {125, 234}) {
    staging.advance_to(began + milliseconds(press));
    staging.press(Move::attack);
  }
  staging.advance_to(began + milliseconds(700));
  const SceneFrame frame = staging.frame();
  const TimingBar& bar = frame.bars.at(0).bar;
  EXPECT_FLOAT_EQ(bar.n_plus_two.at(0).from, 0.48F);
  EXPECT_FLOAT_EQ(bar.n_plus_two.at(1).to, 0.92F);
  EXPECT_THAT(bar.ticks, ElementsAre(Field(&BarTick::hit, true), Field(&BarTick::hit, false)));
  EXPECT_THAT(frame.texts, says("Second hit late by 4 ms"));
}

TEST(StunBar, ReturnsAfterASeekAndMarksACritical) {
  Staging staging({.forced_criticals = true});
  staging.land_finisher();
  staging.scene.clear();
  const TimingBar bar = staging.frame().bars.at(0).bar;
  EXPECT_TRUE(bar.critical);
  EXPECT_EQ(bar.cue, Cue::green);
}

TEST(StunBar, CanBeHiddenWithoutLosingTheVerdict) {
  Staging staging;
  staging.scene.options().stun_bar = false;
  staging.advance_to(staging.land_finisher().began + milliseconds(750));
  staging.press(kSmash);
  EXPECT_THAT(staging.frame().bars, IsEmpty());
  EXPECT_THAT(staging.frame().texts, says("Combo Extended!"));
}

TEST(Verdicts, SayByHowMuchAPressMissed) {
  EXPECT_THAT(after_smash_at(milliseconds(666)).texts, says("Early by 34 ms"));
  EXPECT_THAT(after_smash_at(microseconds(699'600)).texts, says("Early by 0.4 ms"));
  EXPECT_THAT(after_smash_at(microseconds(950'001)).texts, says("Late by 0.001 ms"));
  EXPECT_THAT(after_smash_at(milliseconds(1100)).texts, says("Late by 150 ms"));
  EXPECT_THAT(after_smash_at(milliseconds(800), {.skills_ready = false}).texts,
              says("Smash not charged"));
}

TEST(Verdicts, GiveAPerfectExtensionALookOfItsOwn) {
  const SceneFrame plain = after_smash_at(milliseconds(750));
  EXPECT_EQ(plain.bursts.front().color, kWhite);
  EXPECT_EQ(plain.bursts.back().color, kGold);
  EXPECT_THAT(plain.texts, Not(says("P E R F E C T")));
  const SceneFrame perfect = after_smash_at(milliseconds(825));
  EXPECT_EQ(perfect.bursts.back().kind, BurstKind::perfect);
  EXPECT_THAT(perfect.texts, says("P E R F E C T"));
}

TEST(Verdicts, OnlyHintAtARefusal) {
  for (const Verdict verdict : {Verdict::cooldown, Verdict::no_stamina, Verdict::out_of_range}) {
    const Message message =
        verdict_message(*test::shipped_tuning(), {.verdict = verdict, .skill = kWindmill});
    EXPECT_EQ(message.emphasis, Emphasis::hint);
    EXPECT_THAT(message.text, testing::StartsWith("Windmill "));
  }
}

TEST(SkillTag, PromisesOnlyTheBlowThatIsComing) {
  // The hero only stands there, so that the foe has the time to charge.
  FighterSetup hero = test::fighter("hero", Side::player);
  hero.assists.revives = true;
  Staging staging({.fighters = {hero, test::fighter("orc_brute", Side::enemy)}});
  std::set<std::string> seen;
  while (!staging.fight().winner && staging.fight().now < kStart + std::chrono::seconds(60)) {
    staging.advance_to(staging.fight().now + milliseconds(50));
    const SceneFrame frame = staging.frame();
    if (frame.plates.empty()) continue;
    const std::string& tag = frame.plates.front().skill;
    const Action& action = staging.fight().fighters.at(1).action;
    const bool winds_up = action.phase == Phase::startup;
    ASSERT_EQ(tag == "Smash!", winds_up && action.move == kSmash);
    if (winds_up && action.move == Move::attack) {
      ASSERT_THAT(tag, testing::AnyOf("", "Attack!"));
    }
    seen.insert(tag);
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({"Charging Smash", "Holds Smash", "Attack!"}));
  EXPECT_THAT(seen, Not(Contains("Smash")));
}

TEST(HitTexts, TellWhatBecameOfABlow) {
  EXPECT_THAT(texts_of({.outcome = Outcome::dodge}), ElementsAre("Dodged"));
  EXPECT_THAT(texts_of({.outcome = Outcome::block}), ElementsAre("Blocked"));
  EXPECT_THAT(texts_of({.outcome = Outcome::parry}), ElementsAre("Parried"));
  EXPECT_THAT(texts_of({.absorbed = 3}), ElementsAre("Absorbed 3"));
  EXPECT_THAT(texts_of({.absorbed = 8, .damage = 5}), ElementsAre("5", "Absorbed 8"));
  EXPECT_THAT(texts_of({.location = Location::arms, .damage = 9, .wound = Wound::severe}),
              ElementsAre("9", "Severe arm wound"));
}

TEST(Flashes, ComeAtMostThreeTimesASecondEvenAcrossResets) {
  const Staging staging;
  const Event extension{kStart, Hit{.target = kDojoDummy, .technique = Technique::extension}};
  Impacts impacts;
  std::vector<int> flashes;
  for (int time = 0; time < 3000; time += 10) {
    impacts.clear();
    impacts.observe(extension, staging.fight());
    SceneFrame frame;
    impacts.show(frame, kStart, milliseconds(10), {});
    if (frame.flash != Color{}) flashes.push_back(time);
  }
  ASSERT_GE(flashes.size(), 6U);
  for (std::size_t i = 3; i < flashes.size(); ++i) EXPECT_GT(flashes[i] - flashes[i - 3], 1000);
}

TEST(Flashes, AndShakeCanBeSwitchedOff) {
  Staging staging;
  staging.scene.options().flashes = staging.scene.options().shake = false;
  const vec2 steady = staging.frame().camera.origin;
  staging.advance_to(staging.land_finisher().began + milliseconds(750));
  staging.press(kSmash);
  const SceneFrame frame = staging.frame();
  EXPECT_EQ(frame.flash, Color{});
  EXPECT_LT(glm::distance(frame.camera.origin, steady), 0.01F);
  EXPECT_NE(after_smash_at(milliseconds(750)).flash, Color{});
}

plusone::Setup brawl() {
  const Tuning& tuning = *test::shipped_tuning();
  plusone::Setup setup{.fighters = {default_player(tuning)}, .bot = BotProfile{}};
  for (const UnitId unit : tuning.units.ids()) {
    if (setup.fighters.size() == 13 || tuning.units[unit].tier == Tier::none) continue;
    setup.fighters.push_back(
        {.unit = unit, .side = setup.fighters.size() % 2 == 0 ? Side::player : Side::enemy});
  }
  line_up(tuning, setup.fighters);
  return setup;
}

TEST(Crowd, StaysInViewAndNoCaptionCoversAnother) {
  Staging staging(brawl());
  staging.presentation.insets = {.left = 320, .bottom = 110};
  staging.presentation.elapsed = milliseconds(50);
  const Rect area = Rect{{320, 0}, {1280, 610}}.grown(0.01F);
  std::size_t most_texts = 0;
  for (int step = 0; step < 300; ++step) {
    staging.advance_to(kStart + milliseconds(50 * step));
    const SceneFrame frame = staging.frame();
    for (const FigureView& figure : frame.figures) {
      const vec2 feet = staging.scene.to_screen(figure.place);
      ASSERT_TRUE(!figure.alive || area.overlaps({feet, feet})) << step;
    }
    std::vector<Rect> boxes;
    for (const TextView& text : frame.texts) boxes.push_back(text.box);
    for (const BarView& bar : frame.bars) boxes.push_back(bar.box);
    for (const PlateView& plate : frame.plates) boxes.push_back(plate.box);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      ASSERT_EQ(boxes[i].shift_into(area), vec2()) << step;
      for (std::size_t j = 0; j < i; ++j) ASSERT_FALSE(boxes[i].overlaps(boxes[j])) << step;
    }
    most_texts = std::max(most_texts, frame.texts.size());
  }
  EXPECT_GE(most_texts, 4U);
}

TEST(Layout, GivesUpWhenNothingIsFreeNearby) {
  Layout layout({{0, 0}, {100, 100}});
  layout.reserve({{0, 20}, {100, 100}});
  EXPECT_FALSE(layout.claim({{0, 50}, {10, 60}}, 20));
  EXPECT_NEAR(layout.claim({{0, 50}, {10, 60}}, 50).value().max.y, 20, 1);
}

TEST(EffectsGovernor, IgnoresAHiccupAndAnswersALastingChange) {
  EffectsGovernor governor;
  const auto run = [&](int frames, int work) {
    for (int i = 0; i < frames; ++i) governor.note(milliseconds(work));
    return governor.reduced();
  };
  EXPECT_FALSE(run(1, 900));
  EXPECT_FALSE(run(100, 10));
  EXPECT_TRUE(run(10, 20));
  EXPECT_TRUE(run(2000, 10));
  EXPECT_FALSE(run(2000, 3));
}

TEST(EffectsGovernor, AlwaysTriesAgainButLessOftenWhileThatFails) {
  EffectsGovernor governor;
  const auto frames_to_recover = [&] {
    while (!governor.reduced()) governor.note(milliseconds(20));
    int frames = 0;
    for (; governor.reduced() && frames < 100'000; ++frames) governor.note(milliseconds(10));
    return frames;
  };
  for (const int minutes : {1, 2, 4, 8, 8}) EXPECT_EQ(frames_to_recover(), minutes * 3600);
  for (int i = 0; i < 600; ++i) governor.note(milliseconds(10));
  EXPECT_EQ(frames_to_recover(), 3600);
}

}  // namespace
}  // namespace plusone::view
