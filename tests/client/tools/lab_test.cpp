#include <gmock/gmock.h>

#include <thread>

#include "analysis/lab/runner.hpp"
#include "client/tools/lab_tool.hpp"
#include "os/threads.hpp"
#include "sim/match/dojo.hpp"
#include "support/duels.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

LabRequest dojo_request(const Assignments& changes, const DojoOptions& options = {}) {
  const SharedTuning before = test::shipped_with({{"critical.chance", 0.0}});
  const SharedTuning now = with_values(*before, changes);
  return {
      .setup = dojo_setup(*now, options, 1), .before = before, .now = now, .hands = {0ms, 100ms}};
}

// A queue without threads, and rounds of one slice.
class LabWorkerTest : public testing::Test {
 protected:
  void frame(const LabRequest& request) {
    worker.ask(request);
    queue.run_slices({});
  }

  const ui::LabFindings& found_for(const LabRequest& request, std::int64_t runs) {
    do {
      frame(request);
    } while (!worker.is_current() ||
             (worker.findings()->runs < runs && worker.findings()->problem.empty()));
    return *worker.findings();
  }

  os::JobQueue queue{os::JobQueue::Runs::in_slices};
  LabWorker worker{0ms};
};

TEST_F(LabWorkerTest, ComparesBeforeAndNowOnTheSameSeeds) {
  const ui::LabFindings& found = found_for(dojo_request({{"n_plus_one.start", 0.55}}), 1000);
  // Within 1.25 and 2 deviations of the centre.
  const ui::Finding& success = found.figures.front();
  EXPECT_NEAR(success.before.value().mean, 0.789, 0.05);
  EXPECT_NEAR(success.now.value().mean, 0.954, 0.03);
  EXPECT_NEAR(success.change.value().mean, success.now->mean - success.before->mean, 1e-9);
  EXPECT_GT(success.change->low, 0.1);
  ASSERT_EQ(found.changes.size(), 1U);
  EXPECT_EQ(found.changes.front().before, "70%");
  EXPECT_EQ(found.changes.front().now, "55%");
}

TEST_F(LabWorkerTest, DropsARequestForANewerOne) {
  const ui::LabFindings& first = found_for(dojo_request({}), 1);
  ASSERT_LT(first.runs, first.runs_planned);
  // A sword has no window against this Focus.
  const ui::LabFindings& found = found_for(dojo_request({}, {.focus = 30}), 1);
  EXPECT_EQ(found.figures.front().now.value().mean, 0);
  EXPECT_FALSE(found.figures.front().change);
  EXPECT_THAT(found.cautions, testing::ElementsAre(testing::HasSubstr("the target's Focus")));
}

TEST_F(LabWorkerTest, ShowsFiguresWhileASliderIsStillMoving) {
  LabRequest moving = dojo_request({{"n_plus_one.start", 0.5}});
  for (int frames = 0; frames < 3; ++frames) {
    *moving.hands.bias += 1us;
    frame(moving);
  }
  ASSERT_NE(worker.findings(), nullptr);
  EXPECT_GT(worker.findings()->runs, 0);
  EXPECT_FALSE(worker.is_current());
}

TEST_F(LabWorkerTest, AnswersANewRequestAfterOneSliceHoweverLongItsRoundsAre) {
  LabWorker patient{1h};
  const auto frames_until_current = [&](const LabRequest& request) {
    int frames = 0;
    for (patient.ask(request); !patient.is_current(); patient.ask(request), ++frames)
      queue.run_slices({});
    return frames;
  };
  EXPECT_EQ(frames_until_current(dojo_request({{"n_plus_one.start", 0.5}})), 1);
  // One more, to end the round that was under way.
  EXPECT_EQ(frames_until_current(dojo_request({{"n_plus_one.start", 0.6}})), 2);
}

TEST_F(LabWorkerTest, RestsWhileNobodyAsksAndThenCarriesOn) {
  const LabRequest request = dojo_request({});
  const std::int64_t runs = found_for(request, 200).runs;
  for (int frames = 0; frames < 3; ++frames) EXPECT_FALSE(queue.run_slices({}));
  frame(request);
  const std::int64_t at_rest = worker.findings()->runs;
  // Only the slice that was under way has been played.
  EXPECT_GT(at_rest, runs);
  worker.ask(request);
  EXPECT_EQ(worker.findings()->runs - at_rest, at_rest - runs);
}

TEST_F(LabWorkerTest, SaysWhenANewValueHasNoEffect) {
  EXPECT_THAT(found_for(dojo_request({{"weapons.bow.stun", 2.0}}), 1).cautions,
              testing::ElementsAre(testing::StartsWith("the new values changed nothing")));
  EXPECT_THAT(found_for(dojo_request({{"bot.spread", 0.2}}), 1).cautions,
              testing::Contains(testing::StartsWith("bot.spread has no effect")));
  LabRequest adventure = dojo_request({{"units.hero.armor.torso", 20.0}});
  adventure.setup = adventure_setup(*adventure.now, {}, {});
  EXPECT_THAT(found_for(adventure, 1).cautions,
              testing::Contains("units.hero.armor.torso has no effect: the loadout overrides it"));
}

// However far the threads have come, their figures are those of that many runs.
TEST(LabWorker, FindsInTheBackgroundWhatThePlanGives) {
  const LabRequest request = dojo_request({});
  LabWorker worker;
  for (; worker.findings() == nullptr; std::this_thread::yield()) worker.ask(request);
  ui::LabFindings expected;
  lab::Plan plan = plan_request(request, expected);
  plan.blank.sampling.runs = worker.findings()->runs;
  note_results(lab::run_plan(plan), expected);
  EXPECT_EQ(worker.findings()->figures.front().now.value().low,
            expected.figures.front().now.value().low);
  EXPECT_EQ(worker.findings()->seeds, expected.seeds);
}

TEST(LabFindings, FitTheBotToThePersonsPressesAlone) {
  LabRequest request = dojo_request({});
  analysis::SessionStats session;
  for (const Duration error : {10ms, 20ms, 30ms, 40ms, 50ms}) {
    analysis::AttemptRecord record{
        .attempt = {.stun = 1s, .window = Window{700ms, 950ms}, .centre = 825ms},
        .tuning = request.now};
    record.attempt.press = 825ms + error;
    session.records.push_back(record);
    record.hand = analysis::PlayedBy::bot;
    record.attempt.press = 825ms - error;
    session.records.push_back(record);
  }
  request.fit_to = std::make_shared<std::vector<analysis::SessionStats>>(1, session);
  ui::LabFindings findings;
  const BotProfile bot = plan_request(request, findings).cases.front()->setup.bot.value();
  // So few presses lean a little towards the usual person.
  EXPECT_NEAR(to_milliseconds(bot.bias), 30, 1.5);
  EXPECT_TRUE(bot.human);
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
  LabRequest request = dojo_request({{"weapons.flail.stun", 1.5}, {"n_plus_one.end", 0.9}});
  request.setup.fighters.front().weapon = request.now->weapons.find("flail");
  ui::LabFindings findings;
  const lab::RunSetup before = plan_request(request, findings).cases.front().value();
  EXPECT_EQ(before.tuning->weapons[*before.setup.fighters.front().weapon].name, "flail");
  EXPECT_EQ(before.tuning->n_plus_one.end, request.before->n_plus_one.end);
}

TEST(LabTool, DrillsTheWindowThatTheDojoPractises) {
  const test::ScratchDir folder;
  const SharedTuning tuning = test::shipped_with({{"windows.ward.anchor", "incoming"},
                                                  {"windows.ward.start", -0.2},
                                                  {"windows.ward.end", 0.0},
                                                  {"windows.ward.press", "defense"}});
  const Session session(tuning, dojo_setup(*tuning, {}, 1));
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  LabTool tool(tuning, folder / "lab");
  while (tool.refreshed_view(session, {}).findings == nullptr) queue.run_slices({});
  const ui::LabFindings found = *tool.refreshed_view(session, {}).findings;
  EXPECT_EQ(found.title, "Ward drill: sword");
  EXPECT_GT(found.figures.at(0).now.value().mean, 0.5);

  tool.follow_dojo(kNPlusOneWindow);
  EXPECT_EQ(tool.refreshed_view(session, {}).window, kNPlusOneWindow);
}

TEST(LabTool, RecordsTheRunThatItNames) {
  const test::ScratchDir folder;
  const SharedTuning tuning = test::shipped_tuning();
  const Session session(tuning, test::duel(*tuning, {test::fighter("hero", Side::player),
                                                     test::fighter("warrior", Side::enemy)}));
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  LabTool tool(test::shipped_with({{"n_plus_one.start", 0.9}}), folder / "lab");
  while (tool.refreshed_view(session, {}).findings == nullptr) queue.run_slices({});
  const ui::LabFindings found = *tool.refreshed_view(session, {}).findings;
  EXPECT_EQ(found.title, "Hero against Warrior");

  tool.carry_out({.watch = lab::Notable::best}, tuning);
  queue.run_slices({});
  const std::optional<LabReplay> replay = tool.take_replay();
  ASSERT_TRUE(replay);
  const LeadIn& start = replay->playback->header().start;
  EXPECT_EQ(start.setup.seed, found.seeds[lab::Notable::best]);
  EXPECT_EQ(start.tuning->n_plus_one.start, tuning->n_plus_one.start);
  EXPECT_THAT(replay->playback->warnings(), testing::IsEmpty());
}

TEST(LabWorker, LeavesACoreFree) {
  const int jobs = idle_workers().jobs;
  EXPECT_TRUE(jobs == 1 || jobs < os::usable_cores());
}

TEST(LabWorker, GivesWayToEveryOtherJob) {
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  LabWorker worker(0ms);
  worker.ask(dojo_request({}));
  const os::Job<> later = queue.start([] {});
  EXPECT_TRUE(queue.run_slices({}));
  EXPECT_TRUE(later.finished());
}

}  // namespace
}  // namespace plusone::client
