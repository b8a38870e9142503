// The pictures of the calibration screen.
#pragma once

#include <string>

#include "analysis/stats/calibration.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Marks that slide into a ring, one on each beat, as the stun bar's cursor runs into its window.
void draw_beat_track(const Canvas& canvas, const Box& box, Duration time, bool flashes);

// It stands still, so that there is only the sound to go by.
void draw_loudspeaker(const Canvas& canvas, Point centre, bool audible);

// How many presses have counted. Not how they fell, or the player would correct for the lag.
void draw_press_count(const Canvas& canvas, const Box& box, const analysis::BeatTest& test);

// A dot for each press on an axis of time, with the median and the half that is nearest to it.
void draw_press_plot(const Canvas& canvas, const Box& box, const analysis::BeatTest& test);

// What a finished test found, or why it is refused and what to do about it.
std::string estimate_text(const analysis::LagEstimate& estimate);

}  // namespace plusone::ui
