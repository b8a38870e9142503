#include <gmock/gmock.h>
#include <sched.h>

#include <thread>

#include "analysis/lab/runner.hpp"
#include "os/threads.hpp"
#include "sim/match/dojo.hpp"
#include "support/duels.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"
#include "ui/kit/gui.hpp"
#include "ui/panels/lab/lab_panel.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

LabBrief dojo_brief(const Assignments& changes, const DojoOptions& options = {}) {
  const SharedTuning before = test::shipped_with({{"critical.chance", 0.0}});
  const SharedTuning now = with_values(*before, changes);
  return {
      .setup = dojo_setup(*now, options, 1), .before = before, .now = now, .hands = {0ms, 100ms}};
}

// A worker without threads, on a clock that the test turns.
class LabWorkerTest : public testing::Test {
 protected:
  // A frame of a slow game, with one slice of work in it.
  void frame(const LabBrief& brief) {
    worker.ask(brief);
    now += 100ms;
    worker.work();
  }

  const LabFindings& found_for(const LabBrief& brief, std::int64_t runs) {
    do {
      frame(brief);
    } while (!worker.is_current() ||
             (worker.findings()->runs < runs && worker.findings()->problem.empty()));
    return *worker.findings();
  }

  LabCrew::Clock::time_point now;
  LabWorker worker{{.now = [this] { return now; }}};
};

TEST_F(LabWorkerTest, ComparesBeforeAndNowOnTheSameSeeds) {
  const LabFindings& found = found_for(dojo_brief({{"n_plus_one.start", 0.55}}), 1000);
  // Within 1.25 and 2 deviations of the centre.
  const Finding& success = found.figures.front();
  EXPECT_NEAR(success.before.value().mean, 0.789, 0.05);
  EXPECT_NEAR(success.now.value().mean, 0.954, 0.03);
  EXPECT_NEAR(success.change.value().mean, success.now->mean - success.before->mean, 1e-9);
  EXPECT_GT(success.change->low, 0.1);
  ASSERT_EQ(found.changes.size(), 1U);
  EXPECT_EQ(found.changes.front().before, "70%");
  EXPECT_EQ(found.changes.front().now, "55%");
}

TEST_F(LabWorkerTest, DropsABriefForANewerOne) {
  const LabFindings& first = found_for(dojo_brief({}), 1);
  ASSERT_LT(first.runs, first.runs_planned);
  // A sword has no window against this Focus.
  const LabFindings& found = found_for(dojo_brief({}, {.focus = 30}), 1);
  EXPECT_EQ(found.figures.front().now.value().mean, 0);
  EXPECT_FALSE(found.figures.front().change);
  EXPECT_THAT(found.cautions, testing::ElementsAre(testing::HasSubstr("the target's Focus")));
}

TEST_F(LabWorkerTest, ShowsFiguresWhileASliderIsStillMoving) {
  LabBrief moving = dojo_brief({{"n_plus_one.start", 0.5}});
  for (int frames = 0; frames < 3; ++frames) {
    *moving.hands.bias += 1us;
    frame(moving);
  }
  ASSERT_NE(worker.findings(), nullptr);
  EXPECT_GT(worker.findings()->runs, 0);
  EXPECT_FALSE(worker.is_current());
}

TEST_F(LabWorkerTest, RestsWhileNobodyAsksAndThenCarriesOn) {
  const LabBrief brief = dojo_brief({});
  const std::int64_t runs = found_for(brief, 200).runs;
  EXPECT_TRUE(worker.work());
  now += 1s;
  EXPECT_FALSE(worker.work());
  worker.ask(brief);
  const std::int64_t at_rest = worker.findings()->runs;
  EXPECT_GT(at_rest, runs);
  EXPECT_TRUE(worker.work());
  worker.ask(brief);
  EXPECT_GT(worker.findings()->runs, at_rest);
}

TEST_F(LabWorkerTest, SaysWhenANewValueHasNoEffect) {
  EXPECT_THAT(found_for(dojo_brief({{"weapons.bow.stun", 2.0}}), 1).cautions,
              testing::ElementsAre(testing::StartsWith("the new values changed nothing")));
  EXPECT_THAT(found_for(dojo_brief({{"bot.spread", 0.2}}), 1).cautions,
              testing::Contains(testing::StartsWith("bot.spread has no effect")));
  LabBrief adventure = dojo_brief({{"units.hero.armor.torso", 20.0}});
  adventure.setup = adventure_setup(*adventure.now, {}, {});
  EXPECT_THAT(found_for(adventure, 1).cautions,
              testing::Contains("units.hero.armor.torso has no effect: the loadout overrides it"));
}

// However far the threads have come, their figures are those of that many runs.
TEST(LabWorker, FindsInTheBackgroundWhatThePlanGives) {
  const LabBrief brief = dojo_brief({});
  LabWorker worker({.threads = 2});
  for (; worker.findings() == nullptr; std::this_thread::yield()) worker.ask(brief);
  LabFindings expected;
  lab::Plan plan = plan_brief(brief, expected);
  plan.blank.sampling.runs = worker.findings()->runs;
  note_results(lab::run_plan(plan), expected);
  EXPECT_EQ(worker.findings()->figures.front().now.value().low,
            expected.figures.front().now.value().low);
  EXPECT_EQ(worker.findings()->seeds, expected.seeds);
}

TEST(LabFindings, FitTheBotToThePersonsPressesAlone) {
  LabBrief brief = dojo_brief({});
  analysis::SessionStats session;
  for (const Duration error : {10ms, 20ms, 30ms, 40ms, 50ms}) {
    analysis::Trial trial{.attempt = {.stun = 1s, .window = Window{700ms, 950ms}, .centre = 825ms}};
    trial.attempt.press = 825ms + error;
    session.trials.push_back(trial);
    trial.hand = analysis::Hand::bot;
    trial.attempt.press = 825ms - error;
    session.trials.push_back(trial);
  }
  brief.fit_to = std::make_shared<std::vector<analysis::SessionStats>>(1, session);
  LabFindings findings;
  EXPECT_EQ(plan_brief(brief, findings).cases.front()->setup.bot.value().bias, 30ms);
  EXPECT_THAT(findings.model.value().warnings, testing::SizeIs(1));
}

TEST(LabFindings, FollowTheDojosOptionsButNotItsSeed) {
  const SharedTuning tuning = test::shipped_tuning();
  Session session(tuning, dojo_setup(*tuning, {}, 1));
  EXPECT_EQ(match_to_rerun(session), match_to_rerun({tuning, dojo_setup(*tuning, {}, 2)}));
  Events events;
  for (const Input& input :
       dojo_changes(*tuning, session.setup(), {.weapon = test::weapon_named("mace")})) {
    session.apply(input, events);
  }
  EXPECT_EQ(match_to_rerun(session).fighters.front().weapon, test::weapon_named("mace"));
}

TEST(LabFindings, CompareWithValuesFromBeforeAWeaponWasAdded) {
  LabBrief brief = dojo_brief({{"weapons.flail.stun", 1.5}, {"n_plus_one.end", 0.9}});
  brief.setup.fighters.front().weapon = brief.now->weapons.find("flail");
  LabFindings findings;
  const lab::Case before = plan_brief(brief, findings).cases.front().value();
  EXPECT_EQ(before.tuning->weapons[*before.setup.fighters.front().weapon].name, "flail");
  EXPECT_EQ(before.tuning->n_plus_one.end, brief.before->n_plus_one.end);
}

TEST(LabPanel, RecordsTheRunThatItNames) {
  const test::ScratchDir folder;
  const SharedTuning tuning = test::shipped_tuning();
  const Session session(tuning, test::duel(*tuning, {test::fighter("hero", Side::player),
                                                     test::fighter("warrior", Side::enemy)}));
  Gui gui;
  gui.fit({1280, 720}, {1280, 720});
  LabCrew::Clock::time_point now;
  LabPanel panel(test::shipped_with({{"n_plus_one.start", 0.9}}), folder / "lab",
                 {.now = [&now] { return now += 50ms; }});
  while (panel.findings() == nullptr) {
    gui.begin_frame(16ms, false);
    panel.draw(session, {});
    gui.end_frame();
  }
  EXPECT_EQ(panel.findings()->title, "Hero against Warrior");

  panel.watch(lab::Notable::best);
  const std::optional<LabReplay> replay = panel.take_replay();
  ASSERT_TRUE(replay);
  const LeadIn& start = replay->playback->header().start;
  EXPECT_EQ(start.setup.seed, panel.findings()->seeds[lab::Notable::best]);
  EXPECT_EQ(start.tuning->n_plus_one.start, tuning->n_plus_one.start);
  EXPECT_THAT(replay->playback->warnings(), testing::IsEmpty());
}

TEST(LabCrew, IsIdleAndLeavesACoreFree) {
  const LabCrew crew = idle_crew();
  EXPECT_TRUE(crew.threads == 1 || crew.threads < os::usable_cores());
#ifdef SCHED_IDLE
  int policy = SCHED_OTHER;
  std::thread([&] {
    crew.on_start();
    policy = sched_getscheduler(0);
  }).join();
  EXPECT_EQ(policy, SCHED_IDLE);
#endif
}

}  // namespace
}  // namespace plusone::ui
