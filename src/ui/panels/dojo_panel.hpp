#pragma once

#include "sim/combat/state/fight.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::ui {

// What the user wants the dojo's options to be, and the tunable that turns N+2 on.
struct DojoIntent {
  DojoOptions options;
  bool n_plus_two{};
};

// `instruction` says how to hit a declared window.
DojoIntent draw_dojo_panel(const Fight& fight, DojoOptions options, std::string_view instruction);

}  // namespace plusone::ui
