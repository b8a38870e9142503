#pragma once

#include "client/modes/live_play.hpp"
#include "sim/match/dojo.hpp"

namespace plusone::client {

// Begins the setup, and announces it by its name.
std::unique_ptr<Mode> enter_scenario(const PlayServices& services, const ToScenario& to);
// The dojo's choices follow the recording's numbers for weapons and units.
std::unique_ptr<Mode> enter_take_over(const PlayServices& services, DojoOptions& dojo,
                                      const ToTakeOver& to);

}  // namespace plusone::client
