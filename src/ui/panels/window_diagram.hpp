#pragma once

#include "sim/timing/windows.hpp"

namespace plusone::ui {

// A stun as a bar with its window, its perfect mark and any N+2 marks, and their figures below.
void draw_window_diagram(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                         Proficiency proficiency, bool n_plus_two);

}  // namespace plusone::ui
