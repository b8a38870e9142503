#include <gmock/gmock.h>
#include <sched.h>

#include <thread>

#include "match/dojo.hpp"
#include "platform/priority.hpp"
#include "support/duels.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"
#include "ui/gui.hpp"
#include "ui/lab/lab_panel.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

// Of ordinary priority, as idle threads would starve on a loaded machine.
LabCrew eager_crew() {
  return {};
}

LabBrief dojo_brief(const Assignments& changes, const DojoOptions& options = {}) {
  const SharedTuning before = test::shipped_with({{"critical.chance", 0.0}});
  const SharedTuning now = with_values(*before, changes);
  return {
      .setup = dojo_setup(*now, options, 1), .before = before, .now = now, .hands = {0ms, 100ms}};
}

// The test's own time limit ends a wait that never does.
const LabFindings& found_for(LabWorker& worker, const LabBrief& brief, std::int64_t runs) {
  do {
    std::this_thread::sleep_for(2ms);
    worker.ask(brief);
  } while (!worker.is_current() ||
           (worker.findings()->runs < runs && worker.findings()->problem.empty()));
  return *worker.findings();
}

TEST(LabWorker, ComparesBeforeAndNowOnTheSameSeeds) {
  LabWorker worker(eager_crew());
  const LabFindings& found = found_for(worker, dojo_brief({{"n_plus_one.start", 0.55}}), 1000);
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

TEST(LabWorker, DropsABriefForANewerOne) {
  LabWorker worker(eager_crew());
  LabBrief endless = dojo_brief({});
  endless.setup = adventure_setup(*endless.now, {}, {});
  found_for(worker, endless, 1);
  // A sword has no window against this Focus.
  const LabFindings& found = found_for(worker, dojo_brief({}, {.focus = 30}), 1);
  EXPECT_EQ(found.figures.front().now.value().mean, 0);
  EXPECT_FALSE(found.figures.front().change);
}

TEST(LabWorker, ShowsFiguresWhileASliderIsStillMoving) {
  LabWorker worker(eager_crew());
  LabBrief moving = dojo_brief({{"n_plus_one.start", 0.5}});
  while (worker.findings() == nullptr) {
    *moving.hands.bias += 1us;
    worker.ask(moving);
    std::this_thread::sleep_for(2ms);
  }
  EXPECT_GT(worker.findings()->runs, 0);
  EXPECT_FALSE(worker.is_current());
}

TEST(LabWorker, RestsWhileNobodyAsksAndThenCarriesOn) {
  LabWorker worker(eager_crew());
  LabBrief brief = dojo_brief({});
  brief.setup = adventure_setup(*brief.now, {}, {.length = Length::long_route});
  found_for(worker, brief, 1);
  for (std::clock_t used = 0; std::clock() - used > CLOCKS_PER_SEC / 1000;) {
    used = std::clock();
    std::this_thread::sleep_for(300ms);
  }
  worker.ask(brief);
  const LabFindings& resting = *worker.findings();
  ASSERT_LT(resting.runs, resting.runs_planned);
  const std::int64_t more = resting.runs + 1;
  EXPECT_GE(found_for(worker, brief, more).runs, more);
}

TEST(LabFindings, FitTheBotToThePersonsPressesAlone) {
  LabBrief brief = dojo_brief({});
  analysis::Sitting sitting;
  for (const Duration error : {10ms, 20ms, 30ms, 40ms, 50ms}) {
    analysis::Trial trial{.attempt = {.stun = 1s, .window = Window{700ms, 950ms}, .centre = 825ms}};
    trial.attempt.press = 825ms + error;
    sitting.trials.push_back(trial);
    trial.hand = analysis::Hand::bot;
    trial.attempt.press = 825ms - error;
    sitting.trials.push_back(trial);
  }
  brief.fit_to = std::make_shared<std::vector<analysis::Sitting>>(1, sitting);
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
  LabPanel panel(test::shipped_with({{"n_plus_one.start", 0.9}}), folder / "lab", eager_crew());
  while (panel.findings() == nullptr) {
    gui.begin_frame(16ms, false);
    panel.draw(session, {});
    gui.end_frame();
    std::this_thread::sleep_for(5ms);
  }
  EXPECT_EQ(panel.findings()->title, "Hero against Warrior");

  panel.watch(lab::Notable::best);
  std::optional<LabReplay> replay;
  while (!(replay = panel.take_replay())) std::this_thread::sleep_for(1ms);
  const LeadIn& start = replay->playback->header().start;
  EXPECT_EQ(start.setup.seed, panel.findings()->seeds[lab::Notable::best]);
  EXPECT_EQ(start.tuning->n_plus_one.start, tuning->n_plus_one.start);
  EXPECT_THAT(replay->playback->warnings(), testing::IsEmpty());
}

TEST(LabCrew, IsIdleAndLeavesACoreFree) {
  const LabCrew crew = idle_crew();
  EXPECT_TRUE(crew.threads == 1 || crew.threads < platform::usable_cores());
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
