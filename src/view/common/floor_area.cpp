#include "view/common/floor_area.hpp"

#include "view/common/units.hpp"

namespace plusone::view {

std::vector<vec2> FloorArea::outline(float share) const {
  constexpr int kArcSteps = 36;
  const vec2 side = perpendicular(ahead);
  if (shape == StrikeShape::line) {
    const vec2 half = side * width / 2.0F;
    const vec2 end = origin + ahead * reach * share;
    return {origin, origin + half, end + half, end - half, origin - half, origin};
  }
  const bool is_cone = shape == StrikeShape::cone;
  const float sweep = is_cone ? angle : 360;
  const float radius = share * (is_cone ? reach : width / 2);
  std::vector<vec2> points;
  if (sweep < 360) points.push_back(origin);
  for (int step = 0; step <= kArcSteps; ++step) {
    const vec2 turn = heading(sweep * (static_cast<float>(step) / kArcSteps - 0.5F));
    points.push_back(origin + (ahead * turn.x + side * turn.y) * radius);
  }
  if (sweep < 360) points.push_back(origin);
  return points;
}

std::optional<FloorArea> floor_area_of(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  const MoveStyle style = style_of(*fight.tuning, action.move);
  const bool is_foes_circle = style == MoveStyle::spin && fighter.side() == Side::enemy;
  if (!has_floor_area(style) && !is_foes_circle) return std::nullopt;
  const SkillSpec& spec = fight.tuning->skills[action.move];
  const auto reach = static_cast<float>(fight.reach(fighter, action.move));
  return FloorArea{
      .shape = spec.shape,
      .origin = to_vec2(spec.shape == StrikeShape::mark ? action.mark : fight.position(fighter)),
      .ahead = to_vec2(fighter.motion.facing),
      .reach = reach,
      .angle = static_cast<float>(spec.angle),
      .width = is_foes_circle ? 2 * reach : static_cast<float>(spec.width)};
}

const Fighter* AreaStrikes::landed_by(const Event& event, const Fight& fight) {
  std::optional<std::pair<FighterId, Move>> blow;
  if (const auto* missed = event.as<Missed>()) blow.emplace(missed->by, missed->move);
  if (const auto* hit = event.as<Hit>()) blow.emplace(hit->by, hit->move);
  if (!blow) return nullptr;
  const std::pair strike(event.at, blow->first);
  const Fighter& striker = fight[blow->first];
  if (last_ == strike || striker.action.move != blow->second || !floor_area_of(fight, striker))
    return nullptr;
  last_ = strike;
  return &striker;
}

}  // namespace plusone::view
