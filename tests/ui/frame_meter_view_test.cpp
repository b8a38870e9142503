#include "ui/hud/frame_meter_view.hpp"

#include <gtest/gtest.h>

#include <set>

namespace plusone::ui {
namespace {

using namespace std::chrono_literals;

TEST(FrameMeterView, NarrowsItsCellsAndThenScrollsButKeepsTheLastPressOnceStill) {
  analysis::FrameMeter meter{.frames = 100, .still = false, .presses = {{.frame = 150}}};
  EXPECT_EQ(meter_scale(meter, 600, 1).pitch, 6);
  EXPECT_EQ(meter_scale(meter, 600, 0.75F).pitch, 4);
  meter.frames = 200;
  EXPECT_EQ(meter_scale(meter, 600, 1).pitch, 3);
  EXPECT_EQ(meter_scale(meter, 600, 1).first, 0);
  meter.frames = 500;
  EXPECT_EQ(meter_scale(meter, 600, 1).first, 300);
  meter.still = true;
  EXPECT_EQ(meter_scale(meter, 600, 1).first, 17);
}

TEST(FrameMeterView, GivesAMoveInFrames) {
  EXPECT_EQ(meter_line({.last_move = {{"Smash", 11, 20}}, .advantage = -6}),
            "Smash   Startup 11 F   Recovery 20 F   Advantage -6 F");
  EXPECT_EQ(meter_line({.advantage = 0}), "Advantage +0 F");
}

TEST(FrameMeterView, HasAColourForEachStateInBothPalettes) {
  for (const view::Palette palette : {view::Palette::colour_blind, view::Palette::normal}) {
    set_palette(palette);
    std::set<ImU32> colours;
    for (const auto state : every<analysis::FighterState>()) colours.insert(state_colour(state));
    EXPECT_EQ(colours.size(), 9);
  }
}

}  // namespace
}  // namespace plusone::ui
