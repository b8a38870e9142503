#pragma once

#include "client/modes/replay/replay_mode.hpp"

namespace plusone::client {

// Loops the moment of a miss until the player lands it. It plays a fight of its own, so the live
// fight, its recording, the statistics, the save and the diary learn nothing of it. Throws Error if
// the moment cannot be played again.
std::unique_ptr<Mode> enter_retry(const ReplayServices& services,
                                  const std::shared_ptr<const MissVisit>& visit);

}  // namespace plusone::client
