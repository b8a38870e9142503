// Whom a strike of each shape reaches.
#pragma once

#include "sim/combat/state/fight.hpp"

namespace plusone {

// Whether the move is a projectile when this fighter makes it.
bool is_shot(const Fight& fight, const Fighter& fighter, Move move);

// The class that a stance takes it for.
BlowClass class_of(const Tuning& tuning, Move move, Delivery delivery);

// The unit vector from one to the other, or the first one's facing if they coincide.
Vec2 way_to(const Fight& fight, const Fighter& from, const Fighter& to);

// From centre to centre, at the end of a dash.
double dash_stop(const Fight& fight, const Fighter& fighter, const Fighter& target);

// The place that the fighter's move marks: the target's, or as near to it as the range allows.
Vec2 place_to_mark(const Fight& fight, const Fighter& fighter, const Fighter* target);

// Whether `other` is a standing foe in the area of the fighter's present move.
bool is_under_strike(const Fight& fight, const Fighter& fighter, const Fighter& other);

struct Circle {
  Vec2 centre;
  double radius{};
};

// For a strike at an area. Only its target can be under it and outside this circle.
Circle circle_round_strike(const Fight& fight, const Fighter& fighter);

}  // namespace plusone
