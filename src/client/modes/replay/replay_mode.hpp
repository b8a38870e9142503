#pragma once

#include "client/modes/mode.hpp"
#include "client/tools/design_tools.hpp"

namespace plusone::client {

struct ReplayServices : UiServices {
  // Only to stop a recording that is running, and for the player's lag.
  LiveFight& live;
  DesignTools& tools;
};

// The replay viewer, on a recording that is already open.
std::unique_ptr<Mode> enter_replay(const ReplayServices& services, const ToReplay& to);
// The same, at the run-up to a miss.
std::unique_ptr<Mode> enter_replay(const ReplayServices& services,
                                   const std::shared_ptr<const MissVisit>& visit);

}  // namespace plusone::client
