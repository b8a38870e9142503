// Some browsers round their clock, and with it the time of every key, to hinder tracking.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace plusone::os {

// The step in which `now` moves, if that is coarse enough to matter to a press. It watches a few
// steps go by, which takes up to a third of a second on the coarsest clock.
std::optional<std::chrono::microseconds> measure_coarse_step(
    const std::function<std::chrono::nanoseconds()>& now);

// The same for the clock that dates keys. It is measured once.
std::optional<std::chrono::microseconds> coarse_clock_step();

}  // namespace plusone::os
