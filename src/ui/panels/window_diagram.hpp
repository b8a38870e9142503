#pragma once

#include "sim/timing/windows.hpp"

namespace plusone::ui {

// A stun as a bar with its window, its perfect mark and any N+2 marks, and their figures below.
// With a target frame rate, both diagrams show its frames.
void draw_window_diagram(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                         Proficiency proficiency, bool n_plus_two);

// A declared window, on the bar that the fight shows for it. `span` follows its anchor.
void draw_window_diagram(const Tuning& tuning, WindowId id, const WeaponSpec& weapon,
                         Duration span);

}  // namespace plusone::ui
