// The part of the floor that a cone, a line, a mark or an enemy's circle strikes.
#pragma once

#include <vector>

#include "base/screen_geometry.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::view {

// In metres and degrees.
struct FloorArea {
  StrikeShape shape{};
  // The striker's place, or the middle of a mark.
  vec2 origin{};
  vec2 ahead{1, 0};
  float reach = 0;
  float angle = 0;
  float width = 0;

  // A closed loop, all of which can be seen from the origin. A share below 1 gives the part that
  // lies nearest to the origin.
  std::vector<vec2> outline(float share = 1) const;
};

constexpr bool has_floor_area(MoveStyle style) {
  return style == MoveStyle::cone || style == MoveStyle::line || style == MoveStyle::mark;
}

// Of the fighter's present or last move, if that has one.
std::optional<FloorArea> floor_area_of(const Fight& fight, const Fighter& fighter);

// Tells the landing of a strike at such an area, once, however many it hits.
class AreaStrikes {
 public:
  // The striker, or null for any other event.
  const Fighter* landed_by(const Event& event, const Fight& fight);

 private:
  std::optional<std::pair<Instant, FighterId>> last_;
};

}  // namespace plusone::view
