#pragma once

#include "sim/combat/state/fight.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::ui {

// Edits the dojo's options, and the tunable that turns N+2 on, in place. `discreet` leaves out
// tuned figures.
void draw_dojo_panel(const Fight& fight, DojoOptions& options, bool& n_plus_two, bool discreet);

}  // namespace plusone::ui
