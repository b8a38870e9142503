#include <gmock/gmock.h>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/experiments.hpp"
#include "analysis/lab/play.hpp"
#include "sim/match/match.hpp"

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

constexpr int kDrillRuns = 1000;

// Within four standard errors.
void expect_share(const std::optional<Interval>& found, double chance) {
  EXPECT_NEAR(found.value().mean, chance, 4 * std::sqrt(chance * (1 - chance) / kDrillRuns) + 1e-9);
}

// Times are shares of the stun, in which the window reaches 0.125 to each side of its centre.
TEST(LabDrill, FollowsTheNormalLawForEveryWeapon) {
  std::uint64_t seed = 0;
  for (const WeaponSpec& weapon : test::shipped_tuning()->weapons.entries) {
    for (const auto& [bias, spread] : {std::pair{0.0, 0.12}, {0.08, 0.1}, {-0.2, 0.4}}) {
      SCOPED_TRACE(testing::Message() << weapon.name << ", bias " << bias);
      const BotOverrides hands{scaled(weapon.stun, bias), scaled(weapon.stun, spread)};
      const Totals totals = totals_of(steady_drill(hands, weapon.name), {++seed, kDrillRuns});
      expect_share(totals.rate(Share::win), normal_share(-0.125, 0.125, bias, spread));
      expect_share(totals.rate(Failure::early), normal_share(-99, -0.125, bias, spread));
      expect_share(totals.rate(Failure::late), normal_share(0.125, 99, bias, spread));
      EXPECT_EQ(totals.shares[Share::n_plus_one], totals.shares[Share::win]);
    }
  }
}

// Each of the two windows reaches 0.02 of the stun to each side.
TEST(LabDrill, NPlusTwoTakesTwoIndependentPresses) {
  for (const char* name : {"dagger", "knuckles"}) {
    const Duration stun = test::shipped_tuning()->weapons[test::weapon_named(name)].stun;
    for (const double bias : {0.0, 0.01}) {
      SCOPED_TRACE(testing::Message() << name << ", bias " << bias);
      const Experiment drill =
          steady_drill({scaled(stun, bias), scaled(stun, 0.015)}, name, Activity::n_plus_two_drill);
      expect_share(totals_of(drill, {.runs = kDrillRuns}).rate(Share::n_plus_two),
                   std::pow(normal_share(-0.02, 0.02, bias, 0.015), 2));
    }
  }
}

TEST(LabDrill, ASwordHasNoWindowForNPlusTwo) {
  const Experiment drill = steady_drill({0ms, 0ms}, "sword", Activity::n_plus_two_drill);
  const Results results = run_plan(single_plan(drill, {.runs = 5}));
  EXPECT_EQ(results.cells.front().totals.rate(Failure::no_window).value().mean, 1);
  EXPECT_THAT(cautions(results),
              testing::ElementsAre(testing::HasSubstr("N+2 needs a fast weapon")));
}

TEST(LabDrill, SaysWhyItHasNoWindow) {
  struct Row {
    Assignment value;
    std::int64_t finishers{};
    std::string cause;
  };
  for (const Row& row : std::vector<Row>{
           {{"weapons.sword.hit_to_hit", 1.11}, 0, "no finisher: the combo timed out"},
           {{"weapons.sword.knockdown_rate", 10.0}, 0, "no finisher: the chain knocked"},
           {{"weapons.sword.hits", 6.0}, 4, "no window: the finisher knocked"},
           {{"units.dummy.focus", 30.0}, 4, "no window: the finisher did not stun"},
           {{"n_plus_one.enabled", false}, 4, "no window: n_plus_one.enabled is off"}}) {
    SCOPED_TRACE(row.value.key);
    Experiment drill = steady_drill({0ms, 0ms});
    drill.tuning = with_values(*drill.tuning, {row.value});
    const Results results = run_plan(single_plan(drill, {.runs = 4}));
    const Totals& totals = results.cells.front().totals;
    EXPECT_EQ(totals.rate(Share::win).value().mean, 0);
    EXPECT_EQ(totals.failures[Failure::no_window].whole.sum, row.finishers);
    EXPECT_EQ(totals.shares[Share::n_plus_one].whole.sum, row.finishers);
    EXPECT_THAT(cautions(results),
                testing::ElementsAre(testing::StartsWith("4 of 4 runs had " + row.cause)));
  }
}

// Only a critical hit's longer stun holds the slow chains together.
TEST(LabDrill, CountsTheFinishersThatItsRunsShow) {
  for (const char* weapon : {"sword", "bow"}) {
    for (const double hit_to_hit : {0.4, 1.11}) {
      Experiment drill = steady_drill({0ms, 900ms}, weapon);
      drill.tuning =
          test::shipped_with({{"critical.chance", 0.6},
                              {std::string("weapons.") + weapon + ".hit_to_hit", hit_to_hit}});
      const RunSetup played = case_of(drill, drill.tuning);
      Simulator simulator;
      for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const RunOutcome outcome = simulator.play(played, seed).value();
        Events events;
        Match(played.tuning, simulator.setup()).play_until(kStart + outcome.simulated, events);
        const auto is_finisher = [](const Event& event) {
          return event.as<AttemptBegan>() != nullptr;
        };
        EXPECT_EQ(outcome.finishers, std::ranges::count_if(events, is_finisher))
            << weapon << ' ' << hit_to_hit << ", seed " << seed;
      }
    }
  }
}

TEST(LabDrill, BothEdgesOfTheWindowCount) {
  const auto wins = [](Duration bias) {
    return totals_of(steady_drill({bias, 0ms}), {.runs = 3}).shares[Share::win].part.sum;
  };
  EXPECT_EQ(wins(-125ms), 3);
  EXPECT_EQ(wins(125ms), 3);
  EXPECT_EQ(wins(-125ms - 1us), 0);
  EXPECT_EQ(wins(125ms + 1us), 0);
}

TEST(LabDrill, AimsAtTheWindowThatACriticalHitMoves) {
  Experiment drill = steady_drill({0ms, 0ms});
  drill.tuning = test::shipped_with({{"critical.chance", 0.5}});
  EXPECT_EQ(totals_of(drill, {.runs = 40}).shares[Share::perfect].part.sum, 40);
}

}  // namespace
}  // namespace plusone::lab
