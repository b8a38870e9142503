#include "sim/ai/footwork.hpp"

#include <algorithm>
#include <cmath>

namespace plusone {
namespace {

// In metres. A walker starts to avoid a body or a wall this far from it.
constexpr double kElbowRoom = 0.8;
// Headings that differ by less than this look the same.
constexpr double kHeadingTolerance = 0.25;

// Grows from nothing at the edge of the elbow room to 1 at contact.
double crowding(double gap) {
  return std::clamp(1 - gap / kElbowRoom, 0.0, 1.0);
}

template <class Push>
Vec2 sum_over_neighbours(const Fight& fight, const Fighter& self, FighterId target, Push push) {
  Vec2 sum;
  const Vec2 here = fight.position(self);
  for (const FighterId id :
       fight.touching(fight.roster.living, here, fight.unit(self).radius + kElbowRoom)) {
    const Fighter& other = fight[id];
    if (other.id == self.id || other.id == target || !other.standing() || other.is_companion())
      continue;
    const Vec2 offset = fight.position(other) - here;
    const double gap = length(offset) - fight.unit(self).radius - fight.unit(other).radius;
    if (gap < kElbowRoom) sum = sum + push(direction(offset)) * crowding(gap);
  }
  return sum;
}

Vec2 off_the_walls(const Fight& fight, Vec2 position) {
  const Vec2 limit = fight.half_size();
  return {-std::copysign(crowding(limit.x - std::abs(position.x)), position.x),
          -std::copysign(crowding(limit.y - std::abs(position.y)), position.y)};
}

}  // namespace

Vec2 close_in(const Fight& fight, const Fighter& self, const Sighting& target) {
  const Vec2 ahead = direction(target.offset);
  const Vec2 side = perpendicular(ahead);
  const Vec2 detour = sum_over_neighbours(fight, self, target.id, [&](Vec2 to_other) {
    return side * (std::max(0.0, dot(to_other, ahead)) * (dot(to_other, side) > 0 ? -1 : 1));
  });
  return direction(ahead + detour);
}

Vec2 keep_orbit(const Fight& fight, const Fighter& self, const Sighting& target, Orbit orbit) {
  const Vec2 ahead = direction(target.offset);
  const double too_far =
      std::clamp(target.distance - orbit.distance, -fight.tuning->enemies.retreat, 1.0);
  const Vec2 heading =
      ahead * too_far + perpendicular(ahead) * orbit.circling +
      sum_over_neighbours(fight, self, target.id, [](Vec2 to_other) { return -to_other; }) +
      off_the_walls(fight, fight.position(self));
  const double size = length(heading);
  if (size < kHeadingTolerance) return {};
  return size > 1 ? direction(heading) : heading;
}

bool is_new_heading(Vec2 present, Vec2 wanted) {
  if (wanted == Vec2{}) return present != Vec2{};
  const Vec2 change = wanted - present;
  return dot(change, change) > kHeadingTolerance * kHeadingTolerance;
}

}  // namespace plusone
