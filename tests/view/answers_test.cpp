// What is seen and heard of guards, dodges and break-outs, and of a boss's moves and states.
#include <gmock/gmock.h>

#include <set>

#include "view/common/prompts.hpp"
#include "view/duel.hpp"
#include "view/keeping_speaker.hpp"

namespace plusone::view {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Reflexes, AreToldApartByTheirParts) {
  const Tuning& tuning = *test::shipped_tuning();
  const auto kind = [&](std::string_view name) {
    return reflex_of(tuning, tuning.skills.find(name).value());
  };
  EXPECT_EQ(kind("guard"), Reflex::guard);
  EXPECT_EQ(kind("dodge"), Reflex::dodge);
  EXPECT_EQ(kind("break_out"), Reflex::break_out);
  EXPECT_EQ(kind("defense"), std::nullopt);
}

TEST(AnswerPrompt, NamesTheKeyAndIsLitExactlyInTheWindow) {
  Duel duel("warrior");
  duel.scene.options().keys[duel.move("guard")] = "N";
  const Instant lands = duel.foe_begins("attack");
  const Window window = duel.window("timed_guard");
  duel.advance_to(lands + window.open - 1us);
  const SceneFrame before = duel.frame();
  EXPECT_THAT(before.bars, IsEmpty());
  const PromptView prompt = before.prompt.value();
  EXPECT_EQ(prompt.key, "N");
  EXPECT_EQ(prompt.word, "GUARD");
  EXPECT_FALSE(prompt.open);
  EXPECT_GT(prompt.approaches.at(0).distance, 0);
  duel.advance_to(lands + window.open);
  EXPECT_TRUE(duel.frame().prompt.value().open);
  duel.advance_to(lands + window.middle());
  EXPECT_EQ(duel.frame().prompt.value().approaches.at(0).distance, 0);
}

TEST(AnswerPrompt, AHeavyBlowAsksForADodgeOnTheFloorAndInTheCaptionToo) {
  Duel duel("giant_slime");
  duel.foe_begins("belly_flop");
  const SceneFrame frame = duel.frame();
  EXPECT_EQ(frame.prompt.value().kind, Reflex::dodge);
  EXPECT_EQ(frame.plates.at(0).skill, "Belly flop!");
  EXPECT_EQ(frame.plates.at(0).answer, Reflex::dodge);
  EXPECT_EQ(duel.foe_figure().telegraph.value().answer, Reflex::dodge);
  EXPECT_TRUE(duel.foe_figure().telegraph.value().unstoppable);
}

TEST(AnswerPrompt, OffersABreakOutOnlyWhileOneCanBeMade) {
  Duel duel("warrior");
  duel.advance_to(duel.foe_begins("attack") + 10ms);
  EXPECT_EQ(duel.frame().prompt.value().kind, Reflex::break_out);
  Fight spent = duel.fight();
  spent[kPlayer].stamina = 0;
  EXPECT_THAT(prompts_of(spent), IsEmpty());
}

TEST(AnswerPrompt, TheDrillOfOneAnswerHasOnlyItsBar) {
  const SharedTuning tuning = without_criticals();
  Staging drill({.window = tuning->windows.find("timed_guard")}, tuning);
  std::set<std::string> titles;
  for (Instant time = kStart; time < kStart + 6s; time += 50ms) {
    drill.advance_to(time);
    const SceneFrame frame = drill.frame();
    for (const BarView& bar : frame.bars) titles.insert(bar.bar.title);
    if (frame.prompt) titles.insert(frame.prompt->word);
  }
  EXPECT_THAT(titles, ElementsAre("GUARD", "Guard"));
}

TEST(AnswerVerdict, SaysByHowMuchAndSaysNothingOfNoPress) {
  for (const auto& [error, words] :
       {std::pair<Duration, std::string>(-40ms, "Guard early by 40 ms"),
        std::pair<Duration, std::string>(0ms, "Guard!")}) {
    Duel duel("warrior");
    const Instant lands = duel.foe_begins("attack");
    duel.advance_to(lands + duel.window("timed_guard").open + error);
    duel.press(duel.move("guard"));
    duel.advance_to(lands);
    EXPECT_THAT(duel.words(), Contains(words));
    EXPECT_THAT(duel.words(), Not(Contains("Guarded!")));
  }
  Duel idle("warrior");
  idle.advance_to(idle.foe_begins("attack") + 700ms);
  EXPECT_THAT(idle.words(), Not(Contains(HasSubstr("press"))));
}

TEST(AnswerVerdict, APressBeforeTheGraceIsFarTooEarly) {
  Duel duel("giant_slime");
  const Instant lands = duel.foe_begins("ooze_wave");
  duel.press(duel.move("guard"));
  duel.advance_to(lands);
  EXPECT_THAT(duel.words(), Contains("Guard far too early"));
}

TEST(AnswerVerdict, CorrectsTheWrongAnswer) {
  for (const auto& [blow, pressed, words] : {std::tuple("belly_flop", "guard", "Dodge this one"),
                                             std::tuple("ooze_wave", "dodge", "Guard this one")}) {
    Duel duel("giant_slime");
    const Instant lands = duel.foe_begins(blow);
    duel.advance_to(lands - 80ms);
    duel.press(duel.move(pressed));
    duel.advance_to(lands);
    EXPECT_THAT(duel.words(), Contains(words));
  }
}

TEST(AnswerWarning, AnyUsualReactionToItLandsInTheWindow) {
  for (const auto& [blow, answer, cue] : {std::tuple("ooze_wave", "guard", Sfx::guard_cue),
                                          std::tuple("belly_flop", "dodge", Sfx::dodge_cue)}) {
    for (const Duration reaction : {180ms, 300ms}) {
      Duel duel("giant_slime");
      KeepingSpeaker::Heard heard;
      SoundBoard board(std::make_unique<KeepingSpeaker>(heard));
      const Instant lands = duel.foe_begins(blow);
      board.schedule(duel.fight(), 1, 1);
      EXPECT_THAT(delays_in(heard, Sfx::window), IsEmpty());
      ASSERT_EQ(delays_in(heard, cue).size(), 1U);
      duel.advance_to(duel.fight().now + delays_in(heard, cue).front() + reaction);
      duel.press(duel.move(answer));
      duel.advance_to(lands);
      EXPECT_TRUE(duel.foe_figure().exposed) << blow << ' ' << reaction.count();
      EXPECT_THAT(duel.words(), Contains("Exposed!"));
    }
  }
}

TEST(BossMoves, EachHasAnAnswerAndAnAreaWhereverItStrikesOne) {
  const Tuning& tuning = *test::shipped_tuning();
  for (const UnitSpec& boss : tuning.units.entries) {
    for (const Move move : boss.boss ? skills_of(tuning, boss) : std::vector<Move>{}) {
      const SkillSpec& skill = tuning.skills[move];
      if (!skill.unstoppable) continue;
      SCOPED_TRACE(skill.name);
      Duel duel(boss.name);
      duel.foe_begins(skill.name);
      const Telegraph telegraph = duel.foe_figure().telegraph.value();
      EXPECT_EQ(telegraph.answer, duel.frame().prompt.value().kind);
      EXPECT_EQ(telegraph.area.has_value(), is_area(skill.shape));
    }
  }
}

TEST(BossMoves, EachShapeHasItsOwnWindUpOnACreature) {
  std::set<const Strike*> strikes;
  for (const MoveStyle style : every<MoveStyle>())
    strikes.insert(&strike_for(Grip::natural, style));
  EXPECT_EQ(strikes.size(), every<MoveStyle>().size());
}

TEST(BossPhase, HasABannerAndChangesTheLook) {
  Duel duel("giant_slime", [](plusone::Setup& setup) {
    setup.fighters.back().max_hp = 200;
    setup.fighters.back().hp = 101;
  });
  EXPECT_FALSE(duel.foe_figure().later_phase);
  duel.press(Move::attack);
  duel.advance_to(duel.fight().player().action.lands);
  EXPECT_TRUE(duel.foe_figure().later_phase);
  EXPECT_THAT(duel.words(), Contains(duel.fight().pattern(duel.foe()).title));
  EXPECT_THAT(duel.frame().bursts, Contains(Field(&Burst::kind, BurstKind::phase)));
}

}  // namespace
}  // namespace plusone::view
