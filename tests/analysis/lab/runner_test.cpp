#include <gmock/gmock.h>

#include "analysis/lab/experiments.hpp"
#include "analysis/lab/play.hpp"
#include "analysis/lab/results_text.hpp"
#include "analysis/lab/solve.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

TEST(LabRunner, GivesTheSameForAnyNumberOfJobs) {
  const Experiment drill = steady_drill({0ms, 100ms});
  const std::array stuns{Sweep{"weapons.sword.stun", {0.8, 1.2}}};
  for (const Plan& plan :
       {single_plan(orc_duel(), {.runs = 50}), sweep_plan(orc_duel(), stuns, {.runs = 15}),
        single_plan(drill, {.runs = kMostRuns, .target_error = 0.04})}) {
    const Results alone = run_plan(plan);
    for (const int jobs : {2, 7}) EXPECT_EQ(run_plan(plan, {.jobs = jobs}), alone) << jobs;
  }
  const Goal goal{.key = "n_plus_one.start", .target = 0.5};
  EXPECT_EQ(solve(drill, goal, {.runs = 150}, {.jobs = 3}), solve(drill, goal, {.runs = 150}));
}

TEST(LabRunner, GivesTheSameOnAQueueWithoutThreads) {
  const Plan plan = single_plan(orc_duel(), {.runs = 50});
  const Results threaded = run_plan(plan, {.jobs = 3});
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  EXPECT_EQ(run_plan(plan, {.jobs = 3}), threaded);

  Results sliced = plan.blank;
  os::Job<> job = queue.start_sliced([&] {
    sliced = run_slice(plan, std::move(sliced), {.jobs = 3});
    return sliced.runs < threaded.runs;
  });
  while (queue.run_slices(0us)) {
  }
  job.take();
  EXPECT_EQ(sliced, threaded);
}

TEST(LabRunner, StopsSoonAfterTheTargetErrorIsMet) {
  const Experiment drill = steady_drill({0ms, 100ms});
  const auto error_of = [](const Totals& totals) {
    const Interval rate = totals.rate(Share::win).value();
    return std::max(rate.high - rate.mean, rate.mean - rate.low);
  };
  const Results results = run_plan(single_plan(drill, {.runs = kMostRuns, .target_error = 0.03}));
  EXPECT_EQ(results.ending, Ending::target_error);
  EXPECT_LE(error_of(results.cells.front().totals), 0.03);
  EXPECT_GT(error_of(totals_of(drill, {.runs = results.runs - 50})), 0.03);
}

TEST(LabRunner, KeepsExactlyTheFirstRunsWhenItIsCancelled) {
  std::atomic<bool> cancel = false;
  const auto cancel_soon = [&](const Results& so_far, double) { cancel = so_far.runs >= 20; };
  const Results cut = run_plan(single_plan(orc_duel(), {.runs = kMostRuns}),
                               {.jobs = 3, .cancel = &cancel, .on_progress = cancel_soon});
  EXPECT_EQ(cut.ending, Ending::interrupted);
  EXPECT_EQ(cut.cells.front().totals, totals_of(orc_duel(), {.runs = cut.runs}));
}

TEST(LabRunner, GivesInSlicesWhatItGivesInOnePiece) {
  const Plan plan = single_plan(steady_drill({0ms, 100ms}), {.runs = 1100});
  const Results whole = run_plan(plan);
  for (const int jobs : {1, 2}) {
    Results sliced = run_slice(plan, plan.blank, {.jobs = jobs});
    EXPECT_LT(sliced.runs, whole.runs);
    while (sliced.runs < whole.runs) sliced = run_slice(plan, sliced, {.jobs = jobs});
    EXPECT_EQ(sliced, whole);
  }
}

TEST(LabSweep, PlaysEveryValueOnTheSeedsOfASingleRun) {
  const std::array stuns{Sweep{"weapons.sword.stun", {0.6, 1.0}}};
  const Results swept = run_plan(sweep_plan(orc_duel(), stuns, {5, 30}));
  Experiment changed = orc_duel();
  changed.tuning = test::shipped_with({{"weapons.sword.stun", 0.6}});
  EXPECT_EQ(swept.cells[0].totals, totals_of(changed, {5, 30}));
  EXPECT_EQ(swept.cells[1].totals, totals_of(orc_duel(), {5, 30}));
  EXPECT_NE(swept.cells[0].totals, swept.cells[1].totals);
  EXPECT_EQ(swept.cells[0].baseline, 1);
}

TEST(LabSweep, FindsNoChangeInAnyRunForAValueThatPlaysNoPart) {
  const std::array stuns{Sweep{"weapons.bow.stun", {1.0, 2.0}}};
  const Differences change = run_plan(sweep_plan(orc_duel(), stuns, {5, 30})).cells[1].differences;
  EXPECT_EQ(change, Differences{30});
}

TEST(LabSweep, SaysWhenItReplacesWhatTheTitleNames) {
  const SharedTuning tuning = test::shipped_tuning();
  const auto title_with = [&](const Sweep& sweep) {
    return sweep_plan(drill_experiment(tuning, default_player(*tuning)), std::array{sweep}, {})
        .blank.title;
  };
  EXPECT_EQ(title_with({.key = "weapons.sword.dice", .texts = {"1d6"}}), "N+1 drill: sword");
  EXPECT_EQ(title_with({.key = "units.hero.weapon", .texts = {"sword", "bow"}}),
            "N+1 drill: sword, but as each setting changes it");
}

TEST(LabSweep, OfTheBotsSpreadWinsOverItsHands) {
  const std::array spreads{Sweep{"bot.spread", {0, 0.5}}};
  const Results results = run_plan(sweep_plan(steady_drill({0ms, 90ms}), spreads, {.runs = 50}));
  EXPECT_EQ(results.cells[0].totals.rate(Share::win).value().mean, 1);
  EXPECT_LT(results.cells[1].totals.rate(Share::win).value().mean, 0.4);
}

// 80% of a normal law lie within 1.2816 deviations of its mean.
TEST(LabSolve, FindsWhatTheNormalLawSays) {
  const Results results =
      solve(steady_drill({0ms, 60ms}), {.key = "n_plus_one.start", .target = 0.8}, {.runs = 1000});
  const Solution solution = results.solution.value();
  const double start = 0.95 - 2 * 1.2816 * 0.060;
  EXPECT_TRUE(solution.reached);
  EXPECT_TRUE(solution.monotonic);
  EXPECT_NEAR(results.axes[0].values[solution.cell], start, 0.015);
  EXPECT_LT(solution.low, start);
  EXPECT_GT(solution.high, start);
  EXPECT_LT(solution.high - solution.low, 0.03);
}

TEST(LabSolve, SaysWhenTheTargetIsOutOfReach) {
  const Results results =
      solve(steady_drill({0ms, 100ms}), {"n_plus_one.start", 0.8, 0.9, Share::win, 0.9}, {1, 100});
  EXPECT_FALSE(results.solution.value().reached);
  EXPECT_THAT(solution_text(results), testing::HasSubstr("The nearest is n_plus_one.start=0.8,"));
}

TEST(LabSolve, SaysWhenTheRateRisesAndFalls) {
  const Results results =
      solve(steady_drill({0ms, 40ms}), {"bot.bias", -0.3, 0.3, Share::win, 0.5}, {1, 100});
  const Solution solution = results.solution.value();
  EXPECT_FALSE(solution.monotonic);
  EXPECT_NEAR(std::abs(results.axes[0].values[solution.cell]), 0.125, 0.015);
}

// A perfect press is within 20 ms of the centre, which 26.1% are. Twice as many lie within 42.7 ms.
// At the end of the range the window has no width, so nothing extends and the rate is unknown.
TEST(LabSolve, LooksForTheTargetUpToWhereThereAreNoTries) {
  const Results results = solve(steady_drill({0ms, 60ms}),
                                {"n_plus_one.start", 0.0, 0.95, Share::perfect, 0.5}, {1, 400});
  const Solution solution = results.solution.value();
  EXPECT_FALSE(results.cells.back().totals.rate(Share::perfect));
  EXPECT_TRUE(solution.reached);
  EXPECT_NEAR(results.axes[0].values[solution.cell], 0.95 - 2 * 0.0427, 0.015);
}

TEST(LabSolve, DoesNotTakeNoTriesForARateOfZero) {
  const Experiment drill = steady_drill({0ms, 60ms});
  const Results low = solve(drill, {"n_plus_one.start", 0.5, 0.95, Share::perfect, 0.05}, {1, 100});
  EXPECT_FALSE(low.solution.value().reached);
  const Results none = solve(drill, {"n_plus_one.start", 0.5, 0.9, Share::n_plus_two, 0.5}, {1, 5});
  EXPECT_FALSE(none.solution.value().reached);
  EXPECT_THAT(solution_text(none), testing::HasSubstr("The N+2 rate is unknown"));
}

// The rate bends sharply between the values of the scan.
TEST(LabSolve, EndsItsDoubtWhereTheSameSeedsLeaveTheTarget) {
  const Experiment drill = steady_drill({0ms, 60ms});
  const Sampling sampling{.runs = 300};
  const Solution solution =
      solve(drill, {.key = "weapons.sword.stun", .target = 0.8}, sampling).solution.value();
  const std::array stuns{
      Sweep{"weapons.sword.stun",
            {solution.low - 0.01, solution.low, solution.high, solution.high + 0.01}}};
  std::vector<bool> in_doubt;
  for (const Cell& cell : run_plan(sweep_plan(drill, stuns, sampling)).cells) {
    in_doubt.push_back(holds(cell.totals.rate(Share::win).value(), 0.8));
  }
  EXPECT_THAT(in_doubt, testing::ElementsAre(false, true, true, false));
}

TEST(LabSolve, SaysWhenTheRateJumpsPastTheTarget) {
  const Results results =
      solve(steady_drill({0ms, 0ms}), {"weapons.sword.hits", 3, 7, Share::win, 0.5}, {1, 20});
  EXPECT_THAT(solution_text(results), testing::HasSubstr("It jumps past the target"));
}

TEST(LabBench, CountsWhatTheFightItselfShows) {
  const Experiment duel = orc_duel();
  const RunSetup played = case_of(duel, duel.tuning);
  Simulator simulator;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const RunOutcome outcome = simulator.play(played, seed).value();
    Match match(played.tuning, simulator.setup());
    Events events;
    match.play_until(kStart + 10min, events);
    const Fight& fight = match.fight();
    EXPECT_EQ(outcome.won(), fight.winner == Side::player);
    EXPECT_EQ(outcome.simulated, fight.now - kStart);
    EXPECT_EQ(outcome.figures[Figure::hp_left],
              std::max<std::int64_t>(
                  0, fight.max_hp(fight.player()) - outcome.figures[Figure::damage_taken]));
    std::int64_t settled = outcome.shares[Share::n_plus_one].part;
    for (const Failure failure : every<Failure>()) settled += outcome.failures[failure];
    EXPECT_EQ(settled, outcome.finishers);
  }
}

}  // namespace
}  // namespace plusone::lab
