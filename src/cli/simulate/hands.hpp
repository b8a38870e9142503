// Who plays a simulation: a plain bot, one that is fitted to a person, or a population.
#pragma once

#include "cli/simulate/subject.hpp"
#include "sim/ai/timing_error.hpp"

namespace plusone::cli {

// From the values of --timing-bias, --timing-sd and --reaction. Throws Error.
GivenTiming given_timing(const SimulateFlags::Text& bias, const SimulateFlags::Text& spread,
                         const SimulateFlags::Text& reaction = {});

// Prints where their figures came from. Throws Error.
void choose_hands(const SimulateFlags& flags, Subject& subject);

}  // namespace plusone::cli
