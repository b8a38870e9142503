// The frame meter: the presses and windows, and under them a row of cells for each fighter.
#pragma once

#include "analysis/meter/frame_meter.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/move_keys.hpp"

namespace plusone::ui {

Colour state_colour(analysis::FighterState state);

// A narrow meter needs a line of its own for the legend.
float frame_meter_height(float width);

// Which frames a track shows, and how wide each is.
struct MeterScale {
  std::int64_t first{};
  float pitch{};
};
// Cells narrow to hold a long exchange, and then it scrolls. They are whole pixels wide, of which a
// unit has `pixels`.
MeterScale meter_scale(const analysis::FrameMeter& meter, float width, float pixels);

// "Hit 3   Startup 11 F   Recovery 17 F   Advantage +43 F".
std::string meter_line(const analysis::MeterRow& row);

void draw_frame_meter(const Box& box, const analysis::FrameMeter& meter, const MoveKeys& keys,
                      const Bindings& bindings);

}  // namespace plusone::ui
