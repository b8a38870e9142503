#include <gmock/gmock.h>

#include "support/standard_skills.hpp"
#include "ui/hud/press_strip.hpp"
#include "ui/kit/imgui_context.hpp"

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

analysis::AttemptRecord pressed_at(Duration press, Verdict verdict, double speed) {
  return {.attempt = {.window = Window{700ms, 900ms},
                      .centre = 800ms,
                      .verdict = verdict,
                      .press = press},
          .speed = speed};
}

TEST(PressStrip, ShowsTheLastFiftyAtTheLatestSpeed) {
  analysis::AttemptRecords records(10, pressed_at(1000ms, Verdict::late, 1));
  records.insert(records.end(), 49, pressed_at(810ms, Verdict::extended, 1));
  records.push_back(pressed_at(900ms, Verdict::extended, 0.5));
  EXPECT_EQ(strip_content(records).tally, "1 of 1 landed at 0.5×");

  records.push_back(pressed_at(600ms, Verdict::early, 1));
  records.emplace_back();
  const StripContent strip = strip_content(records);
  ASSERT_EQ(strip.ticks.size(), 50);
  EXPECT_DOUBLE_EQ(strip.ticks.front().place, 0.55);
  EXPECT_DOUBLE_EQ(strip.ticks.back().place, -0.5);
  EXPECT_EQ(strip.tally, "49 of 50 landed");
  // A mean of 5.8 and a deviation of 210 / sqrt(50).
  EXPECT_EQ(strip.error, "+6 ± 30 ms");
}

TEST(PressStrip, ShowsAPressBeyondTheGrace) {
  const analysis::AttemptRecord beyond_grace{.attempt = {.window = Window{700ms, 900ms}},
                                             .unjudged = {{2s, kSmash}}};
  const StripContent strip =
      strip_content(analysis::AttemptRecords{pressed_at(0ms, Verdict::early, 1), beyond_grace});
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

}  // namespace
}  // namespace plusone::ui
