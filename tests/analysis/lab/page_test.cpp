#include <gmock/gmock.h>

#include "analysis/lab/grid.hpp"
#include "analysis/lab/metrics.hpp"
#include "analysis/lab/solve.hpp"
#include "analysis/report/heat_map.hpp"
#include "analysis/report/lab_page.hpp"
#include "support/patterns.hpp"
#include "support/shipped.hpp"

namespace plusone::lab {
namespace {

using testing::HasSubstr;
using testing::Not;

Experiment sword_drill() {
  const SharedTuning tuning = test::shipped_tuning();
  return drill_experiment(tuning, default_player(*tuning));
}

// The page, which must stand alone and hold only real numbers.
std::string checked_page(const Results& results) {
  std::string page = lab_html({results});
  for (const char* unwanted : {"http", "src=", "href=", "<script", "url("}) {
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  }
  EXPECT_THAT(page, Not(test::has_pattern("[^a-z](nan|inf)[^a-z]")));
  return page;
}

std::string win_rate_in(const Results& results, std::size_t cell) {
  return interval_text(results.cells[cell].totals.rate(Share::win), Scale::share);
}

TEST(LabPage, GivesTheRateTheCausesAndTheSeeds) {
  const Results results = run_plan(single_plan(sword_drill(), {.seed = 7, .runs = 200}));
  const Totals& totals = results.cells.front().totals;
  const std::string page = checked_page(results);
  EXPECT_THAT(page, HasSubstr(range_text(totals.rate(Share::win), Scale::share)));
  EXPECT_THAT(page, HasSubstr(range_text(totals.rate(Failure::early), Scale::share)));
  for (const Notable which : every<Notable>()) {
    EXPECT_THAT(page, HasSubstr(std::to_string(seed_of_run(7, totals.notable_run(which).value()))));
  }
}

TEST(LabPage, ShowsEveryCellOfASweepWithItsInterval) {
  // The last start lies after the first end, so that cell cannot be played.
  const std::array sweeps{Sweep{"n_plus_one.start", {0.6, 0.8, 0.9}},
                          Sweep{"n_plus_one.end", {0.85, 0.95}}};
  for (const std::size_t keys : {1U, 2U}) {
    for (const int runs : {1, 30}) {
      const Results results =
          run_plan(sweep_plan(sword_drill(), std::span(sweeps).first(keys), {.runs = runs}));
      const std::string page = checked_page(results);
      EXPECT_THAT(page, HasSubstr(keys == 1 ? "<svg" : "class=\"heat\""));
      for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
        if (results.cells[cell].totals.runs == 0) continue;
        EXPECT_THAT(page, HasSubstr(cell_label(results, cell) + ": " + win_rate_in(results, cell)));
      }
    }
  }
}

TEST(LabPage, ComparesDiceAloneAndWithASecondKey) {
  const std::array sweeps{Sweep{.key = "weapons.sword.dice", .texts = {"1d6", "9d8"}},
                          Sweep{"n_plus_one.end", {0.85, 0.95}}};
  for (const std::size_t keys : {1U, 2U}) {
    const Results results =
        run_plan(sweep_plan(sword_drill(), std::span(sweeps).first(keys), {.runs = 5}));
    const std::string page = checked_page(results);
    EXPECT_THAT(page, HasSubstr(keys == 1 ? "class=\"bars\"" : "class=\"heat\""));
    for (const Cell& cell : results.cells) {
      EXPECT_THAT(page,
                  HasSubstr(range_text(cell.totals.mean(Figure::damage_dealt), Scale::amount)));
    }
  }
}

TEST(LabPage, GivesNoShareOfFailuresForASettingWithoutAFinisher) {
  Experiment drill = sword_drill();
  drill.tuning = test::shipped_with({{"critical.chance", 0.0}});
  drill.hands = {std::chrono::milliseconds(300), Duration::zero()};
  const std::array sweeps{Sweep{"weapons.sword.hit_to_hit", {0.5, 2}}};
  const std::string page = checked_page(run_plan(sweep_plan(drill, sweeps, {.runs = 3})));
  const std::size_t table = page.find("Failures in each setting");
  EXPECT_THAT(page.substr(table, page.find("</table>", table) - table),
              testing::AllOf(HasSubstr(">100.0%<"), HasSubstr(">-<"), Not(HasSubstr(">0.0%<"))));
}

TEST(LabPage, MarksTheTargetOfASolve) {
  const Results results =
      solve(sword_drill(), {.key = "n_plus_one.start", .target = 0.5}, {.runs = 30});
  EXPECT_THAT(checked_page(results),
              testing::AllOf(HasSubstr(">target 50.0%<"), HasSubstr(solution_text(results))));
}

TEST(LabPage, MapsTheGridByBoss) {
  const Experiment conditions = sword_drill();
  const Tuning& tuning = *conditions.tuning;
  const Grid grid{.journeys = {{tuning.routes.find("meadow_path").value(), {}, 99}},
                  .weapons = {test::weapon_named("sword"), test::weapon_named("bow")},
                  .effects = {tuning.effects.find("evasion").value()}};
  const Results results = run_plan(grid_plan(conditions, grid, {.runs = 3}));
  const std::string page = checked_page(results);
  for (const char* title :
       {"Weapons against bosses", "Armor effects against bosses", "Win rate against giant slime"}) {
    EXPECT_THAT(page, HasSubstr(title));
  }
  EXPECT_THAT(page, HasSubstr("giant_slime, bow, evasion: " + win_rate_in(results, 3)));
}

TEST(LabPage, StandsWithoutARun) {
  EXPECT_THAT(checked_page(single_plan(sword_drill(), {}).blank), HasSubstr("0 runs"));
}

TEST(LabPage, KeepsUsersTextAsText) {
  const std::string typed = R"("><b id=x>&)";
  const std::array sweeps{Sweep{"n_plus_one.start", {0.6}}, Sweep{"n_plus_one.end", {0.9}}};
  for (const std::size_t keys : {1U, 2U}) {
    Results results =
        run_plan(sweep_plan(sword_drill(), std::span(sweeps).first(keys), {.runs = 2}));
    results.title = typed;
    for (Axis& axis : results.axes) axis.name = axis.labels.front() = typed;
    const std::string page = lab_html({results, {typed}, typed});
    EXPECT_THAT(page, Not(HasSubstr("<b id")));
    EXPECT_THAT(page, HasSubstr("&quot;&gt;&lt;b id=x&gt;&amp;"));
  }
}

TEST(HeatMap, PrintsEachValueInAnInkThatStandsOut) {
  const analysis::HeatMap map{.rows = {"row"},
                              .columns = {"low", "high"},
                              .cells = {{0, "none"}, {1, "all"}},
                              .scale = {0, 1}};
  EXPECT_THAT(analysis::heat_map(map).markup(),
              test::has_pattern("color:#fff[^>]*>none.*color:#000[^>]*>all"));
}

}  // namespace
}  // namespace plusone::lab
