#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "desktop/child.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;

void record_errors(const std::filesystem::path& file, std::initializer_list<int> milliseconds) {
  test::RecordedPlay play(test::shipped_with({{"critical.chance", 0.0}}));
  play.record_to(file);
  for (const int error : milliseconds) play.attempt(std::chrono::milliseconds(error));
  play.stop_recording();
}

TEST(RecordingStatsReader, ReadsThePlayersRecordingsAndNamesWhatItLeavesOut) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {0, 200});
  record_errors(folder / "idle.jsonl", {});
  test::write_file(folder / "newer.jsonl", "{\"format\":\"plusone-recording\",\"version\":99}\n");
  test::run_plusone({"run", test::source_dir() / "tests/scenarios/combo/sword_extends.json",
                     "--record", folder / "scripted.jsonl"});
  std::filesystem::copy_file(folder / "mine.jsonl", folder / "twin.jsonl");
  record_errors(folder / "old" / "mine.jsonl", {});
  RecordingStatsReader reader(folder.path());
  reader.refresh();
  ASSERT_TRUE(test::eventually([&] { return reader.contents().sessions != nullptr; }));
  ASSERT_EQ(reader.contents().sessions->size(), 1);
  EXPECT_EQ(reader.contents().sessions->front().records.size(), 2);
  EXPECT_EQ(reader.contents().skipped.others, 1);
  EXPECT_THAT(
      reader.contents().skipped.problems,
      testing::ElementsAre(testing::HasSubstr("newer.jsonl"), testing::HasSubstr("twin.jsonl")));
  EXPECT_EQ(reader.contents().skipped.in_subfolders, 1);
}

TEST(StatsJob, AnswersTheLatestQuery) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {-200, 0, 150});
  StatsQuery query{.sessions = std::make_shared<std::vector<analysis::SessionStats>>(
                       1, analysis::read_session_stats(folder / "mine.jsonl")),
                   .what_if = test::shipped_with({{"n_plus_one.end", 0.98}}),
                   .tried = {{"n_plus_one.start", 0.99}}};
  StatsJob job;
  ASSERT_TRUE(test::eventually([&] {
    job.ask(query);
    return !job.problem().empty();
  }));
  EXPECT_THAT(job.problem(), testing::HasSubstr("ends before it starts"));

  query.tried = {{"n_plus_one.start", 0.6}};
  ASSERT_TRUE(test::eventually([&] {
    job.ask(query);
    return job.report() != nullptr;
  }));
  EXPECT_EQ(job.problem(), "");
  EXPECT_EQ(job.report()->as_recorded.extended(), 1);
  EXPECT_EQ(job.report()->overall.extended(), 3);
  EXPECT_THAT(full_report(query).question.what_if->assignments,
              testing::ElementsAre(Assignment{"n_plus_one.start", 0.6},
                                   Assignment{"n_plus_one.end", 0.98}));
}

// The corners and colours of all that both panels and the strip draw, after one press.
std::vector<std::tuple<float, float, ImU32>> drawn_with(double start, Duration press, bool blind) {
  const test::ScratchDir folder;
  test::GameRig rig(folder.path());
  ui::Gui& gui = rig.gui;
  DesignTools& tools = rig.game.tools;
  tools.tuning().editor().set({{"n_plus_one.start", start}});
  tools.observe(Event{kStart, AttemptSettled{{.window = Window{700ms, 900ms},
                                              .centre = 800ms,
                                              .verdict = Verdict::extended,
                                              .press = press}}});
  if (blind) tools.tuning().start_comparison(true);
  ui::Dock& dock = rig.game.dock;
  dock.open(ui::Control::tuning_panel);
  dock.open(ui::Control::statistics_panel);
  // So that the dock has slid in.
  rig.frames(30);

  gui.begin_frame(16ms, false);
  tools.draw_strip(ui::Box::at({500, 0}, {300, 44}));
  ui::Canvas::over_scene().text({500, 50}, tools.tuning().badge());
  tools.offer_statistics(dock);
  tools.offer_tuning(dock);
  dock.draw(rig.game.bindings);
  std::vector<std::tuple<float, float, ImU32>> corners;
  const ImDrawData* frame = gui.end_frame();
  for (int list = 0; list < frame->CmdListsCount; ++list) {
    for (const ImDrawVert& corner : frame->CmdLists[list]->VtxBuffer) {
      corners.emplace_back(corner.pos.x, corner.pos.y, corner.col);
    }
  }
  return corners;
}

TEST(BlindTest, ThePanelsLookTheSameWhateverTheValuesAndResults) {
  EXPECT_FALSE(drawn_with(0.3, 750ms, false) == drawn_with(0.9, 750ms, false));
  EXPECT_TRUE(drawn_with(0.3, 750ms, true) == drawn_with(0.9, 850ms, true));
}

}  // namespace
}  // namespace plusone::client
