#pragma once

#include "analysis/lab/experiment.hpp"
#include "analysis/lab/outcome.hpp"
#include "sim/combat/state/events.hpp"

namespace plusone::lab {

// One attempt. `setup` is the case's with the run's seed; it is left with the timed presses as
// steps and no bot, so that it plays the same run again.
RunOutcome play_drill(const RunSetup& drill, Setup& setup, Events& events);

}  // namespace plusone::lab
