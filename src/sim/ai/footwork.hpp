// Headings for a computer player.
#pragma once

#include "sim/ai/sight.hpp"

namespace plusone {

// Striking from a little inside the reach leaves room for the target to move.
inline constexpr double kReachUsed = 0.85;

struct Orbit {
  double distance{};
  // The share of speed that goes sideways; its sign is the direction.
  double circling{};
};

// Towards the target, and around whoever stands in the way.
Vec2 close_in(const Fight& fight, const Fighter& self, const Sighting& target);

// Keeps a distance while circling, clear of allies and out of corners.
Vec2 keep_orbit(const Fight& fight, const Fighter& self, const Sighting& target, Orbit orbit);

// Whether a change of heading is large enough to be worth a command.
bool is_new_heading(Vec2 present, Vec2 wanted);

}  // namespace plusone
