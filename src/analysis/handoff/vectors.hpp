// Test vectors for a port of the judge. docs/hand-off.md describes the file.
#pragma once

#include <string>

#include "sim/rules/tuning.hpp"

namespace plusone::analysis {

// Presses at and beside every edge of every enabled window, with the judge's verdicts.
std::string test_vectors(const Tuning& tuning);

}  // namespace plusone::analysis
