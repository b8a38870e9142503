#include "sim/ai/companion.hpp"

#include <algorithm>

#include "sim/ai/footwork.hpp"
#include "sim/combat/companions.hpp"
#include "sim/combat/state/nearest.hpp"

namespace plusone {
namespace {

// Companions fan out to either side of a line, so that none hides another or the player.
Vec2 fanned(Vec2 along, const Fighter& self) {
  constexpr double kSpread = 0.7;
  const int row = (self.number + 1) / 2;
  const double aside = kSpread * row * (self.number % 2 == 0 ? -1 : 1);
  return direction(along + Vec2{-along.y, along.x} * aside, along);
}

Vec2 heading_to(const Fight& fight, const Fighter& self, Vec2 place) {
  constexpr double kNearEnough = 0.35;
  const Vec2 limit = fight.half_size();
  const Vec2 on_floor{std::clamp(place.x, -limit.x, limit.x),
                      std::clamp(place.y, -limit.y, limit.y)};
  const Vec2 offset = on_floor - fight.position(self);
  // It slows down over the last metre, as it would overshoot between two thoughts.
  return length(offset) < kNearEnough ? Vec2{} : direction(offset) * std::min(1.0, length(offset));
}

// The foe in the player's focus, unless a blow at it would be pulled: then the nearest other.
const Fighter* quarry_of(const Fight& fight, const Fighter& self) {
  const Fighter* focus = fight.target_of(fight.player());
  if (!focus || !would_pull_blow(fight, self, *focus)) return focus;
  const Fighter* nearest = nearest_foe_that(fight, self, [&](const Fighter& other) {
    return &other != focus && other.standing() && other.is_foe_of(self);
  });
  return nearest ? nearest : focus;
}

}  // namespace

Commands accompany(const Fight& fight, const Fighter& self) {
  constexpr double kReachKept = 0.7;
  const CampRules& rules = fight.tuning->camp;
  const Fighter& player = fight.player();
  const bool fights = self.setup.aid.value_or(Aid{}).damage > 0;
  const Fighter* foe = fights ? quarry_of(fight, self) : nullptr;
  const Vec2 leader = fight.position(player);
  Vec2 place = leader + fanned(-fight.facing(player), self) * rules.follow_distance;
  Commands commands;
  if (foe) {
    const Vec2 beyond = direction(fight.position(*foe) - leader, {1, 0});
    place = fight.position(*foe) + fanned(beyond, self) * (fight.weapon(self).reach * kReachKept);
    if (self.aim != foe->id) commands.add(Aim{foe->id});
    const bool rested = !self.last_attack || fight.now >= *self.last_attack + rules.strike_every;
    if (rested && self.can_act(fight.now) && fight.in_reach(self, Move::attack, *foe) &&
        !would_pull_blow(fight, self, *foe)) {
      commands.add(Press{Move::attack});
    }
  }
  const Vec2 heading = heading_to(fight, self, place);
  if (is_new_heading(self.motion.heading, heading)) commands.add(Walk{heading});
  return commands;
}

}  // namespace plusone
