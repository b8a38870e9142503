#include <gmock/gmock.h>

#include <thread>

#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"
#include "ui/kit/gui.hpp"
#include "ui/panels/stats/stats_panel.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

void record_errors(const std::filesystem::path& file, std::initializer_list<int> milliseconds) {
  test::RecordedPlay play(test::shipped_with({{"critical.chance", 0.0}}));
  play.record_to(file);
  for (const int error : milliseconds) play.attempt(std::chrono::milliseconds(error));
  play.stop_recording();
}

// The test's own time limit ends a wait that never does.
void wait_until(const std::function<bool()>& done) {
  while (!done()) std::this_thread::sleep_for(1ms);
}

analysis::Trial pressed_at(Duration press, Verdict verdict, double speed) {
  return {.attempt = {.window = Window{700ms, 900ms},
                      .centre = 800ms,
                      .verdict = verdict,
                      .press = press},
          .speed = speed};
}

TEST(PressStrip, ShowsTheLastFiftyAtTheLatestSpeed) {
  analysis::Trials trials(10, pressed_at(1000ms, Verdict::late, 1));
  trials.insert(trials.end(), 49, pressed_at(810ms, Verdict::extended, 1));
  trials.push_back(pressed_at(900ms, Verdict::extended, 0.5));
  EXPECT_EQ(strip_content(trials).tally, "1 of 1 landed at 0.5×");

  trials.push_back(pressed_at(600ms, Verdict::early, 1));
  trials.emplace_back();
  const StripContent strip = strip_content(trials);
  ASSERT_EQ(strip.ticks.size(), 50);
  EXPECT_DOUBLE_EQ(strip.ticks.front().place, 0.55);
  EXPECT_DOUBLE_EQ(strip.ticks.back().place, -0.5);
  EXPECT_EQ(strip.tally, "49 of 50 landed");
  // A mean of 5.8 and a deviation of 210 / sqrt(50).
  EXPECT_EQ(strip.error, "+6 ± 30 ms");
}

TEST(PressStrip, ShowsAPressBeyondTheGrace) {
  const analysis::Trial beyond_grace{.attempt = {.window = Window{700ms, 900ms}},
                                     .unjudged = {{2s, Move::smash}}};
  const StripContent strip =
      strip_content(analysis::Trials{pressed_at(0ms, Verdict::early, 1), beyond_grace});
  EXPECT_DOUBLE_EQ(strip.ticks.at(1).place, 6.5);
  EXPECT_EQ(strip.tally, "0 of 1 landed, 1 far too late");
  EXPECT_EQ(strip_content(std::span(&beyond_grace, 1)).error, "");
}

TEST(PressStrip, NoTickReachesALabel) {
  Gui gui;
  gui.fit({1280, 720}, {1280, 720});
  gui.begin_frame(16ms, false);
  const Canvas canvas = Canvas::over_scene();
  for (const analysis::Mark mark : {analysis::Mark::early, analysis::Mark::late}) {
    const auto& corners = canvas.list().VtxBuffer;
    const int first = corners.Size;
    const double place = mark == analysis::Mark::late ? 9 : -9;
    draw_press_strip(canvas, Box::at({0, 0}, {400, 44}), {.ticks = {{place, mark}}});
    // How far from the strip's middle the labels' ink begins, and the tick's ends.
    float label = 400;
    float tick = 0;
    for (int index = first; index < corners.Size; ++index) {
      const float from_middle = std::abs(corners[index].pos.x - 200);
      if (corners[index].col == colour::kMuted) label = std::min(label, from_middle);
      if (corners[index].col == mark_colour(mark)) tick = std::max(tick, from_middle);
    }
    EXPECT_GT(tick, 100);
    EXPECT_LT(tick, label);
    EXPECT_LT(label, 200);
  }
  gui.end_frame();
}

TEST(Archive, ReadsThePlayersRecordingsAndNamesWhatItLeavesOut) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {0, 200});
  record_errors(folder / "idle.jsonl", {});
  test::write_file(folder / "newer.jsonl", "{\"format\":\"plusone-recording\",\"version\":99}\n");
  test::run_plusone({"run", test::source_dir() / "tests/scenarios/combo/sword_extends.json",
                     "--record", folder / "scripted.jsonl"});
  std::filesystem::copy_file(folder / "mine.jsonl", folder / "twin.jsonl");
  record_errors(folder / "old" / "mine.jsonl", {});
  Archive archive(folder.path());
  archive.refresh();
  wait_until([&] { return archive.contents().sessions != nullptr; });
  ASSERT_EQ(archive.contents().sessions->size(), 1);
  EXPECT_EQ(archive.contents().sessions->front().trials.size(), 2);
  EXPECT_EQ(archive.contents().others, 1);
  EXPECT_THAT(archive.contents().problems, testing::ElementsAre(testing::HasSubstr("newer.jsonl"),
                                                                testing::HasSubstr("twin.jsonl")));
  EXPECT_EQ(archive.contents().in_subfolders, 1);
}

TEST(Analyst, AnswersTheLatestInquiry) {
  const test::ScratchDir folder;
  record_errors(folder / "mine.jsonl", {-200, 0, 150});
  StatsQuery query{.sessions = std::make_shared<std::vector<analysis::SessionStats>>(
                       1, analysis::read_session_stats(folder / "mine.jsonl")),
                   .what_if = test::shipped_with({{"n_plus_one.end", 0.98}}),
                   .tried = {{"n_plus_one.start", 0.99}}};
  Analyst analyst;
  wait_until([&] {
    analyst.ask(query);
    return !analyst.problem().empty();
  });
  EXPECT_THAT(analyst.problem(), testing::HasSubstr("ends before it starts"));

  query.tried = {{"n_plus_one.start", 0.6}};
  wait_until([&] {
    analyst.ask(query);
    return analyst.report() != nullptr;
  });
  EXPECT_EQ(analyst.problem(), "");
  EXPECT_EQ(analyst.report()->as_recorded.extended(), 1);
  EXPECT_EQ(analyst.report()->overall.extended(), 3);
  EXPECT_THAT(answer(query).question.what_if->assignments,
              testing::ElementsAre(Assignment{"n_plus_one.start", 0.6},
                                   Assignment{"n_plus_one.end", 0.98}));
}

// The corners and colours of all that both panels and the strip draw, after one press.
std::vector<std::tuple<float, float, ImU32>> drawn_with(double start, Duration press, bool blind) {
  const test::ScratchDir folder;
  static const io::TuningFiles files({});
  Gui gui;
  gui.fit({1280, 720}, {1280, 720});
  TuningPanel tuning(files, folder / "presets", folder / "tuning.json");
  StatsPanel stats(tuning, {folder.path(), folder.path()});
  tuning.editor().set({{"n_plus_one.start", start}});
  stats.log().start(files.tuning(), {});
  stats.log().add(Event{kStart, AttemptSettled{pressed_at(press, Verdict::extended, 1).attempt}});
  if (blind) tuning.start_comparison(true);

  gui.begin_frame(16ms, false);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({344, 700});
  ImGui::Begin("panels");
  stats.draw_strip(Canvas::in_window(), Box::at({0, 0}, {300, 44}));
  Canvas::in_window().text({0, 50}, tuning.badge());
  stats.draw();
  tuning.draw();
  std::vector<std::tuple<float, float, ImU32>> corners;
  ImGui::End();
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
}  // namespace plusone::ui
