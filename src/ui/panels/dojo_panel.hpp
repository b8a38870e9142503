#pragma once

#include "sim/combat/state/fight.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::ui {

// What the user wants the dojo's options to be, the tunable that turns N+2 on, and the setting
// that shows the frame meter.
struct DojoIntent {
  DojoOptions options;
  bool n_plus_two{};
  bool frame_meter{};
};

// `instruction` says how to hit a declared window.
DojoIntent draw_dojo_panel(const Fight& fight, DojoOptions options, std::string_view instruction,
                           bool frame_meter);

}  // namespace plusone::ui
