#include <fmt/format.h>
#include <gmock/gmock.h>

#include "io/training/exercises.hpp"
#include "meta/training/diary.hpp"
#include "meta/training/keyed_text.hpp"
#include "meta/training/lesson_run.hpp"
#include "meta/training/pupil.hpp"
#include "meta/training/window_drills.hpp"
#include "os/files.hpp"
#include "os/paths.hpp"
#include "sim/match/session.hpp"
#include "sim/rules/tunables.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::training {
namespace {

using namespace std::chrono_literals;
using test::Masher;
using test::Player;
using test::Pupil;
using testing::Contains;
using testing::ElementsAre;

const std::vector<Lesson>& shipped_lessons() {
  static const auto shelf = io::load_lessons(os::assets_dir(), *test::shipped_tuning());
  EXPECT_THAT(shelf.faults, testing::IsEmpty());
  return shelf.items;
}

const std::vector<Drill>& shipped_drills() {
  static const auto shelf = io::load_drills(os::assets_dir(), *test::shipped_tuning());
  EXPECT_THAT(shelf.faults, testing::IsEmpty());
  return shelf.items;
}

template <class Kind>
const Kind& called(const std::vector<Kind>& all, std::string_view id) {
  return all.at(static_cast<std::size_t>(std::ranges::find(all, id, &Kind::id) - all.begin()));
}

const Lesson& lesson_called(std::string_view id) {
  return called(shipped_lessons(), id);
}

const Drill& drill_called(std::string_view id) {
  return called(shipped_drills(), id);
}

// A run with the session that it watches.
template <class Run>
struct Floor {
  static constexpr bool kIsDrill = std::is_same_v<Run, DrillRun>;

  Floor(const Exercise& exercise, Run new_run)
      : session(exercise.tuning, exercise.stages.front()), run(std::move(new_run)) {}

  void apply(const Input& input) {
    session.apply(input, events);
    if constexpr (kIsDrill) run.applied(input);
    publish();
  }

  void press(Move move) { apply(Order{.command = Press{move}}); }

  void publish() {
    for (const Event& event : std::exchange(events, {})) {
      run.observe(event);
      const std::optional<Finding>& finding = run.finding();
      if (finding && (remarks.empty() || remarks.back() != finding->remark)) {
        remarks.push_back(finding->remark);
      }
    }
  }

  void wait(Duration time) {
    session.advance_to(session.now() + time, events);
    publish();
    if constexpr (kIsDrill) run.advance_to(session.now());
    for (const Input& input : run.take_inputs()) apply(input);
  }

  bool over() const {
    if constexpr (kIsDrill) {
      return run.ended().has_value();
    } else {
      return run.passed();
    }
  }

  Floor& play(const Player& player, Duration most = 120s) {
    for (const Instant end = session.now() + most; !over() && session.now() < end;) {
      if (const auto command = player(session.fight())) apply(Order{.command = *command});
      wait(test::kGlance);
    }
    return *this;
  }

  // Up to the finisher's landing.
  void chain() {
    for (int hit = 0; hit < 3; ++hit) press(Move::attack);
    for (int glance = 0; glance < 1000 && !session.fight().player().attempt; ++glance) wait(2ms);
  }

  Session session;
  Run run;
  Events events;
  std::vector<Remark> remarks;
};

Floor<LessonRun> floor_of(const Lesson& lesson) {
  return {lesson, LessonRun(lesson)};
}

Floor<DrillRun> floor_of(const Drill& drill, double speed = 1, bool by_bot = false) {
  return {drill, DrillRun(drill, speed, by_bot)};
}

std::vector<Remark> remarks_on(std::string_view id, Duration error) {
  const Lesson& lesson = lesson_called(id);
  std::vector<Remark> remarks = floor_of(lesson).play(Pupil{lesson.goal, error}, 4s).remarks;
  std::erase(remarks, Remark::ready_to_chain);
  return remarks;
}

// A designer's, without critical hits.
Lesson lesson_with(std::string_view members) {
  const test::ScratchDir folder;
  os::write_atomically(
      folder / "mine.json",
      fmt::format(R"({{"format": "plusone-lesson", "title": "Mine", "instruction": "Go", {}}})",
                  members));
  return io::read_lesson(std::make_shared<const io::Document>(folder / "mine.json"),
                         *test::shipped_with({{"critical.chance", 0.0}}));
}

TEST(Lessons, APupilPassesEveryOneInLittleTime) {
  Duration total{};
  for (const Lesson& lesson : shipped_lessons()) {
    auto floor = floor_of(lesson);
    EXPECT_TRUE(floor.play(Pupil{lesson.goal}).run.passed()) << lesson.id;
    EXPECT_THAT(floor.remarks, testing::Each(testing::AnyOf(
                                   Remark::success, Remark::charging, Remark::charged,
                                   Remark::guard_up, Remark::winded, Remark::swapped, Remark::read,
                                   Remark::exposed, Remark::ready_to_chain, Remark::struck)))
        << lesson.id;
    total += floor.session.now() - kStart;
  }
  EXPECT_GE(shipped_lessons().size(), 12U);
  EXPECT_LT(total, 150s);
}

TEST(Lessons, KeepTheRulesOfARealFightAndEndWithOne) {
  for (const Lesson& lesson : shipped_lessons()) {
    EXPECT_TRUE(differences(*test::shipped_tuning(), *lesson.tuning).empty()) << lesson.id;
    for (const plusone::Setup& stage : lesson.stages) {
      const Assists& help = stage.fighters.front().assists;
      EXPECT_FALSE(help.endless_stamina || help.skills_ready || help.always_critical) << lesson.id;
    }
  }
  for (const FighterSetup& fighter : shipped_lessons().back().stages.front().fighters) {
    EXPECT_EQ(fighter.assists, Assists{});
  }
}

TEST(Lessons, AndDrillsHoldWhateverTheDiceHitPointsAndPatterns) {
  const SharedTuning content =
      test::shipped_with({{"weapons.sword.dice", std::string("3d8+9")},
                          {"weapons.dagger.dice", std::string("1d2")},
                          {"weapons.knuckles.dice", std::string("3d8")},
                          {"units.dummy.hp", 300.0},
                          {"units.hero.hp", 40.0},
                          {"patterns.creature.moves", std::string("smash")},
                          {"patterns.creature.pause", 30.0}});
  const auto lessons = io::load_lessons(os::assets_dir(), *content).items;
  EXPECT_EQ(lessons.size(), shipped_lessons().size());
  for (const Lesson& lesson : lessons) {
    EXPECT_TRUE(floor_of(lesson).play(Pupil{lesson.goal}, 40s).run.passed()) << lesson.id;
  }
  for (const Drill& drill : io::load_drills(os::assets_dir(), *content).items) {
    EXPECT_EQ(drill.terms(), drill_called(drill.id).terms());
    EXPECT_EQ(floor_of(drill).play(Pupil{drill.goal}).run.medal(), Medal::gold) << drill.id;
  }
}

TEST(Lessons, AMasherPassesNoneThatTakesTimingOrAStance) {
  for (const char* id : {"slow_motion", "at_speed", "swap", "guard", "dodge", "break_out",
                         "defense", "reading", "opening"}) {
    EXPECT_FALSE(floor_of(lesson_called(id)).play(Masher{Random(1, 1)}, 40s).run.passed()) << id;
  }
}

TEST(Lessons, NoAmountOfMashingLeavesOneUnpassable) {
  for (const Lesson& lesson : shipped_lessons()) {
    if (lesson.goal.feat == Feat::win) continue;
    auto floor = floor_of(lesson);
    floor.play(Masher{Random(2, 1)}, 20s);
    EXPECT_TRUE(floor.play(Pupil{lesson.goal}, 60s).run.passed()) << lesson.id;
  }
}

TEST(Lessons, OnlyTheLastCanBeLostAndNoneIsPassedByWaiting) {
  for (const Lesson& lesson : shipped_lessons()) {
    auto floor = floor_of(lesson);
    floor.wait(300s);
    EXPECT_EQ(floor.run.lost(), &lesson == &shipped_lessons().back()) << lesson.id;
    EXPECT_EQ(floor.session.fight().player().last_struck_by.has_value(), lesson.foe_strikes())
        << lesson.id;
    EXPECT_EQ(floor.run.successes(), 0) << lesson.id;
  }
}

TEST(Lessons, StrikeAStanceWheneverItIsRaised) {
  const Lesson& lesson = lesson_called("defense");
  for (Duration delay{}; delay < 30s; delay += 700ms) {
    auto floor = floor_of(lesson);
    floor.wait(delay);
    EXPECT_TRUE(floor.play(Pupil{lesson.goal}, 10s).run.passed()) << to_milliseconds(delay);
  }
}

TEST(Lessons, SayWhichWayAPressWasOff) {
  for (const char* id : {"at_speed", "guard", "dodge", "break_out"}) {
    EXPECT_THAT(remarks_on(id, -200ms), ElementsAre(Remark::early)) << id;
    EXPECT_THAT(remarks_on(id, 200ms), ElementsAre(Remark::late)) << id;
    EXPECT_THAT(remarks_on(id, 2s), ElementsAre(Remark::no_press)) << id;
  }
  // Too early for the judge to count it as a try.
  auto hasty = floor_of(lesson_called("guard"));
  for (int glance = 0;
       glance < 1000 && hasty.session.fight().fighters[1].action.phase != Phase::startup; ++glance)
    hasty.wait(4ms);
  hasty.press(
      single_move(*hasty.session.tuning()->windows[hasty.run.lesson().goal.window].press).value());
  hasty.wait(1500ms);
  EXPECT_THAT(hasty.remarks, ElementsAre(Remark::early));
}

TEST(Lessons, NameTheWrongAnswer) {
  const auto remarks_with = [](const char* id, const char* key) {
    Goal goal = lesson_called(id).goal;
    goal.skill = test::shipped_tuning()->skills.find(key).value();
    return floor_of(lesson_called(id)).play(Pupil{goal}, 4s).remarks;
  };
  EXPECT_THAT(remarks_with("guard", "dodge"), ElementsAre(Remark::wrong_answer));
  EXPECT_THAT(remarks_with("dodge", "guard"), ElementsAre(Remark::wrong_answer));
  EXPECT_THAT(remarks_with("break_out", "guard"), ElementsAre(Remark::wrong_answer));
  EXPECT_THAT(
      floor_of(lesson_called("break_out")).play(Pupil{lesson_called("guard").goal}, 4s).remarks,
      ElementsAre(Remark::take_the_blow));
}

TEST(Lessons, AnExtensionIsNoOpeningAndKeepsAFoeFromReading) {
  EXPECT_THAT(floor_of(lesson_called("opening")).play(Pupil{}, 5s).remarks,
              Contains(Remark::not_exposed));
  EXPECT_THAT(floor_of(lesson_called("reading")).play(Pupil{{Feat::win}}, 15s).remarks,
              Contains(Remark::plain_chains_only));
}

TEST(Lessons, NameWhatElseWentWrong) {
  auto floor = floor_of(lesson_called("at_speed"));
  floor.press(Move::attack);
  floor.wait(3s);
  floor.chain();
  floor.wait(100ms);
  floor.press(kSmash);
  floor.wait(3s);
  floor.press(kSmash);
  floor.wait(3s);
  floor.apply(Order{.command = Walk{{-1, 0}}});
  floor.wait(2s);
  floor.press(Move::attack);
  floor.wait(1s);
  EXPECT_THAT(floor.remarks,
              ElementsAre(Remark::chain_dropped, Remark::not_charged, Remark::ready_to_chain,
                          Remark::skill_too_soon, Remark::out_of_reach));
}

TEST(Lessons, AChainWantsItsSecondHalfAndAStanceTheRightKey) {
  auto chains =
      floor_of(lesson_with(R"("goal": {"feat": "combo", "hits": 8}, "enemy": {"will": 50})"));
  chains.chain();
  chains.wait(820ms);
  chains.press(kSmash);
  chains.wait(3s);
  EXPECT_THAT(chains.remarks, ElementsAre(Remark::chain_again, Remark::combo_dropped));
  EXPECT_TRUE(chains.play(Pupil{}).run.passed());

  auto defense = floor_of(lesson_called("defense"));
  defense.play(Pupil{{Feat::stance, kCounter}}, 8s);
  EXPECT_THAT(defense.remarks, Contains(Remark::wrong_skill));
  defense.wait(15s);
  EXPECT_THAT(defense.remarks, Contains(Remark::struck));
  EXPECT_FALSE(defense.run.passed());
}

TEST(Lessons, ADesignersCanAskForWatchingOrNPlusTwo) {
  const Lesson watching = lesson_with(R"("goal": {"feat": "watch"})");
  EXPECT_TRUE(floor_of(watching).play(Pupil{watching.goal}).run.passed());
  EXPECT_FALSE(floor_of(watching).play(Masher{Random(1, 1)}, 40s).run.passed());
  const Lesson twice =
      lesson_with(R"("goal": {"feat": "n_plus_two"}, "player": {"weapon": "dagger"},
      "tuning": {"n_plus_two.enabled": true, "n_plus_two.tolerance": 0.06})");
  EXPECT_THAT(floor_of(twice).play(Pupil{twice.goal, -60ms}, 6s).remarks,
              ElementsAre(Remark::first_early));
  EXPECT_THAT(floor_of(twice).play(Pupil{twice.goal, 60ms}, 6s).remarks,
              ElementsAre(Remark::first_late));
}

TEST(Lessons, OnlyTheBarRunsSlowly) {
  auto floor = floor_of(lesson_called("slow_motion"));
  EXPECT_EQ(floor.run.speed(floor.session.fight()), 1);
  floor.chain();
  EXPECT_EQ(floor.run.speed(floor.session.fight()), 0.3);
  floor.wait(floor.session.fight().player().attempt->stun + 100ms);
  EXPECT_EQ(floor.run.speed(floor.session.fight()), 1);
}

TEST(Lessons, MissesEaseTheBarUntilTheNextSuccess) {
  auto floor = floor_of(lesson_with(R"("count": 3)"));
  std::vector<double> speeds;
  for (const Duration wait : {100ms, 100ms, 100ms, 820ms, 820ms}) {
    floor.chain();
    speeds.push_back(floor.run.speed(floor.session.fight()));
    floor.wait(wait);
    floor.press(kSmash);
    floor.wait(5s);
  }
  EXPECT_THAT(speeds, ElementsAre(1, 1, 1, 0.6, 1));
}

TEST(Drills, EachAnswerHasOneWhoseBlowsCanBeSeenComingAndAllBeAnswered) {
  const std::vector<Drill> drills = window_drills(test::shipped_tuning());
  EXPECT_EQ(drills.size(), 3U);
  for (const Drill& drill : drills) {
    auto floor = floor_of(drill);
    EXPECT_EQ(floor.play(Pupil{drill.goal}).run.score(), 10) << drill.id;
    const Action& blow = floor.session.fight().fighters[1].action;
    EXPECT_GE(blow.lands - blow.began, 550ms) << drill.id;
    EXPECT_EQ(floor_of(drill).play(Pupil{drill.goal, -200ms}).run.medal(), std::nullopt)
        << drill.id;
  }
}

TEST(Drills, APupilEarnsEachGoldAndAMasherNoMedal) {
  EXPECT_GE(shipped_drills().size(), 8U);
  for (const Drill& drill : shipped_drills()) {
    const DrillRun good = floor_of(drill).play(Pupil{drill.goal}).run;
    EXPECT_TRUE(good.ended()) << drill.id;
    EXPECT_EQ(good.medal(), Medal::gold) << drill.id << ": " << good.score().value_or(0);
    EXPECT_EQ(good.unranked(), std::nullopt) << drill.id;
    EXPECT_EQ(floor_of(drill).play(Masher{Random(3, 1)}, 60s).run.medal(), std::nullopt)
        << drill.id;
  }
}

// The middle one of several runs.
std::optional<Medal> usual_medal(const Drill& drill, Duration spread) {
  constexpr std::size_t kRuns = 9;
  std::vector<std::optional<Medal>> medals;
  for (std::size_t seed = 0; seed < kRuns; ++seed) {
    const test::ShakyPupil pupil{{drill.goal}, spread, Random(seed, 1)};
    medals.push_back(floor_of(drill).play(pupil).run.medal());
  }
  std::ranges::sort(medals);
  return medals[kRuns / 2];
}

TEST(Drills, GoldIsWithinASteadyHandsReachAndBeyondAShakyOnes) {
  for (const Drill& drill : shipped_drills()) {
    EXPECT_EQ(usual_medal(drill, 15ms), Medal::gold) << drill.id;
    EXPECT_LT(usual_medal(drill, 150ms), Medal::gold) << drill.id;
  }
}

TEST(Drills, TheNeedleNarrowsAboutOneCentreUntilTheLivesAreGone) {
  const DrillRun run = floor_of(drill_called("needle")).play(Pupil{{}, 50ms}).run;
  double width = 250;
  for (const Finding& finding : run.tries()) {
    EXPECT_NEAR(to_milliseconds(finding.attempt->window->width()), width, 0.01);
    EXPECT_EQ(finding.attempt->centre, 825ms);
    if (finding.succeeded()) width *= 0.85;
  }
  // 250 x 0.85^5 is the last that holds a press some 52 ms from the centre.
  EXPECT_EQ(run.score(), 111);
  EXPECT_EQ(run.misses(), 3);
  EXPECT_EQ(run.medal(), Medal::bronze);
}

TEST(Drills, PointsFallFromTheCentreToTheEdge) {
  const auto points = [](Duration error) {
    return floor_of(drill_called("bullseye")).play(Pupil{{}, error}).run.score().value_or(0);
  };
  EXPECT_NEAR(points(60ms), 500, 25);
  EXPECT_NEAR(points(-64ms), 500, 25);
  EXPECT_EQ(points(140ms), 0);
}

TEST(Drills, TheClockStartsWithTheFirstMoveAndNothingCountsAfterIt) {
  auto floor = floor_of(drill_called("rush"));
  floor.wait(100s);
  EXPECT_EQ(floor.run.time_left(floor.session.now()), 30s);
  floor.press(Move::attack);
  floor.wait(28500ms);
  floor.chain();
  floor.wait(820ms);
  floor.press(kSmash);
  EXPECT_EQ(floor.run.ended(), kStart + 130s);
  EXPECT_EQ(floor.run.score(), std::nullopt);
}

TEST(Drills, TheArmouryChangesWeaponWithEachSuccess) {
  const DrillRun run = floor_of(drill_called("armoury")).play(Pupil{}).run;
  EXPECT_EQ(run.tries().at(0).attempt->weapon, test::weapon_named("claymore"));
  EXPECT_EQ(run.tries().at(5).attempt->weapon, test::weapon_named("knuckles"));
  EXPECT_EQ(run.tries().at(6).attempt->weapon, test::weapon_named("claymore"));
}

TEST(Bests, AreNotEarnedWithHelp) {
  const Drill& drill = drill_called("ten_strikes");
  FighterSetup skilled = drill.stages.front().fighters.front();
  skilled.mastery = kHighestRank;
  const std::vector<std::pair<std::vector<Input>, Unranked>> helps{
      {{SetSpeed{0.5}, SetSpeed{1}}, Unranked::other_speed},
      {{SetSpeed{0}, SetSpeed{1}}, Unranked::paused},
      {{SaveState{}, RestoreState{}}, Unranked::restored},
      {{Retune{test::shipped_with({{"n_plus_one.start", 0.1}})}}, Unranked::retuned},
      {{Refit{kPlayer, skilled}}, Unranked::retuned}};
  for (const auto& [inputs, reason] : helps) {
    auto floor = floor_of(drill);
    floor.chain();
    for (const Input& input : inputs) floor.apply(input);
    floor.play(Pupil{});
    EXPECT_EQ(floor.run.unranked(), reason);
    EXPECT_TRUE(floor.run.medal());
    EXPECT_FALSE(Diary().enter(floor.run));
  }
  EXPECT_EQ(floor_of(drill, 0.75).play(Pupil{}).run.unranked(), Unranked::other_speed);
  EXPECT_EQ(floor_of(drill, 1, true).play(Pupil{}).run.unranked(), Unranked::bot);
}

TEST(Bests, SurviveAPauseBetweenTriesButNeedAFinishedRun) {
  auto floor = floor_of(drill_called("ten_strikes"));
  floor.chain();
  floor.wait(820ms);
  floor.press(kSmash);
  floor.apply(SetSpeed{0});
  floor.apply(SetSpeed{1});
  EXPECT_FALSE(Diary().enter(floor.run));
  EXPECT_TRUE(Diary().enter(floor.play(Pupil{}).run));
}

TEST(Bests, OnlyImproveAndBelongToTheirTerms) {
  const Drill& needle = drill_called("needle");
  Diary diary;
  EXPECT_TRUE(diary.enter(floor_of(needle).play(Pupil{{}, 80ms}).run));
  EXPECT_TRUE(diary.enter(floor_of(needle).play(Pupil{{}, 50ms}).run));
  EXPECT_FALSE(diary.enter(floor_of(needle).play(Pupil{{}, 80ms}).run));

  Drill edited = needle;
  edited.tuning = test::shipped_with({{"critical.chance", 0.0}, {"weapons.sword.stun", 1.5}});
  EXPECT_EQ(diary.best(edited), std::nullopt);
  EXPECT_TRUE(diary.enter(floor_of(edited).play(Pupil{}).run));
  EXPECT_EQ(diary.best(needle), 111);
}

TEST(Diary, ResumesAtTheBookmarkAndClosesTheOfferAtTheEnd) {
  const std::vector<Lesson>& lessons = shipped_lessons();
  Diary diary{.passed = {"chain"}, .bookmark = "a_lesson_that_is_gone"};
  EXPECT_EQ(diary.lesson_to_resume(lessons), 1U);
  diary.turn_to(lessons, 5);
  EXPECT_EQ(diary.lesson_to_resume(lessons), 5U);
  EXPECT_FALSE(diary.offer_closed);
  diary.turn_to(lessons, lessons.size());
  EXPECT_TRUE(diary.offer_closed);
  for (const Lesson& lesson : lessons) diary.passed.insert(lesson.id);
  EXPECT_EQ(diary.lesson_to_resume(lessons), std::nullopt);
}

TEST(KeyedText, FallsIntoWordsAndKeys) {
  EXPECT_THAT(pieces_of("Tap  {attack}{smash}, {a"),
              ElementsAre(Piece{"Tap"}, Piece{"attack", true, true}, Piece{"smash", true},
                          Piece{","}, Piece{"{a", false, true}));
  EXPECT_THAT(pieces_of(" \n"), testing::IsEmpty());
}

}  // namespace
}  // namespace plusone::training
