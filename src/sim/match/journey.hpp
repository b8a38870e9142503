#pragma once

#include "sim/rules/terms.hpp"

namespace plusone {

// Which adventure is played.
struct Journey {
  RouteId route{};
  Length length{};
  // Designers may start further on. Anything past the last wave is the boss.
  int first_wave = 1;

  bool operator==(const Journey&) const = default;
};

}  // namespace plusone
