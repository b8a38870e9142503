#pragma once

#include "client/modes/mode.hpp"
#include "client/tools/design_tools.hpp"

namespace plusone::client {

struct ReplayServices : UiServices {
  // Only to stop a recording that is running.
  LiveFight& live;
  DesignTools& tools;
};

// The replay viewer, on a recording that is already open.
std::unique_ptr<Mode> enter_replay(const ReplayServices& services, const ToReplay& to);

}  // namespace plusone::client
