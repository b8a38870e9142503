// The value of a tunable that gives a chosen rate.
#pragma once

#include "analysis/lab/runner.hpp"

namespace plusone::lab {

struct Goal {
  std::string key;
  // Where empty, as far as the key's declaration and the other values allow.
  std::optional<double> from;
  std::optional<double> to;
  Share share = Share::win;
  double target{};
};

// Scans the range, then halves the step in which the rate crosses the target; of several, the one
// nearest to the value in force. A value with too few tries has no rate, and crosses nothing. Every
// value is tried on the same seeds. There is no solution if it is cancelled. Throws Error.
Results solve(const Experiment& experiment, const Goal& goal, const Sampling& sampling,
              const Workers& workers = {});

}  // namespace plusone::lab
