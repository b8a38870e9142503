#pragma once

#include "base/time.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// Lies over everything, in the window's bottom margin, which every screen and panel leaves free.
// `lit_for` is real time, for the light that pulses.
void draw_recording_badge(Duration length, Duration lit_for, const Bindings& bindings);

}  // namespace plusone::ui
