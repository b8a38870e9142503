#pragma once

#include "sim/rules/tuning.hpp"

namespace plusone {

struct Force {
  double knockdown_rate{};
  double strength{};
  double target_will{};
};

// What a hit adds to the meter, after `earlier_hits` of the same count.
double knockdown_buildup(const Tuning& tuning, int earlier_hits, Force force);

bool knocks_down(const Tuning& tuning, double meter);

// The meter after draining for `elapsed`.
double drained_meter(const Tuning& tuning, double meter, Duration elapsed);

}  // namespace plusone
