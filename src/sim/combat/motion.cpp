#include "sim/combat/motion.hpp"

#include <algorithm>
#include <cmath>

namespace plusone {
namespace {

// Nearer than this is touching, and an overlap of less is none: both absorb rounding.
constexpr double kSkin = 1e-3;

struct Course {
  Vec2 from;
  Vec2 velocity;
  // Pressing on a body, or inside one: look again after one push step.
  bool in_contact = false;
};

bool is_driven(const Fight& fight, const Fighter& fighter) {
  return fight.now < fighter.motion.driven_until;
}

bool is_solid(const Fight& fight, const Fighter& fighter) {
  return fighter.standing() && !fighter.is_companion() && !is_driven(fight, fighter);
}

Vec2 wished_velocity(const Fight& fight, const Fighter& fighter) {
  if (is_driven(fight, fighter)) return fighter.motion.wish;
  if (fighter.motion.heading == Vec2{} || !fighter.can_act(fight.now)) return {};
  const Tuning& tuning = *fight.tuning;
  const double legs = 1 + tuning.wounds.movement[fighter.wounds[Location::legs]];
  const double stance = fighter.stance ? tuning.skills[fighter.stance->skill].walk_speed : 1;
  return fighter.motion.heading * (fight.unit(fighter).speed * legs * stance);
}

// The room between two bodies that touch, and the way from the other to the fighter.
struct Gap {
  double width{};
  Vec2 away;
};

inline std::optional<Gap> contact_with(const Fight& fight, const Fighter& fighter, Vec2 position,
                                       const Fighter& other) {
  const Vec2 offset = position - fight.position(other);
  const double own = fight.unit(fighter).radius;
  const double its = fight.unit(other).radius;
  // Most bodies are far off, and need no square root to show it.
  const double clear = own + its + 2 * kSkin;
  if (dot(offset, offset) > clear * clear) return std::nullopt;
  const double width = length(offset) - own - its;
  if (width >= kSkin) return std::nullopt;
  const Vec2 if_coincident{fighter.id < other.id ? -1.0 : 1.0, 0};
  return Gap{width, direction(offset, if_coincident)};
}

// Those whose bodies may touch the fighter's, if it stood within `leeway` of `position`.
Nearby bodies_near(const Fight& fight, const Fighter& fighter, Vec2 position, double leeway = 0) {
  return fight.touching(fight.roster.living, position, fight.unit(fighter).radius + kSkin + leeway);
}

bool is_obstacle(const Fight& fight, const Fighter& fighter, const Fighter& other) {
  return other.id != fighter.id && is_solid(fight, other);
}

// Only a fall displaces a target, so one who stands still never gives way to one who walks.
void slide_along(Fight& fight, const Fighter& fighter, const Fighter& other, const Gap& gap,
                 Course& course) {
  const bool walking = fighter.motion.wish != Vec2{};
  const bool other_walks = other.motion.wish != Vec2{};
  if (gap.width < -kSkin && (walking || !other_walks)) {
    course.from = course.from - gap.away * (gap.width / 2);
    course.in_contact = true;
  }
  course.in_contact |= walking;
  course.velocity = course.velocity - gap.away * std::min(0.0, dot(course.velocity, gap.away));
  if (other_walks && other.motion.review_at > fight.now + fight.tuning->field.push_step) {
    fight[other.id].motion.review_at = fight.now;
  }
}

void stop_at_wall(double limit, double& position, double& speed) {
  position = std::clamp(position, -limit, limit);
  if (std::abs(position) > limit - kSkin && position * speed > 0) speed = 0;
}

void slide_along_bodies(const FightContext& context, const Fighter& fighter, Course& course) {
  Fight& fight = context.fight;
  // In metres. Asking for a little more saves asking again after each small push.
  constexpr double kLeeway = 0.1;
  Vec2 asked_at = course.from;
  Nearby bodies = bodies_near(fight, fighter, asked_at, kLeeway);
  for (const FighterId id : bodies) {
    const Fighter& other = context.look_at(id);
    if (!is_obstacle(fight, fighter, other)) continue;
    const auto gap = contact_with(fight, fighter, course.from, other);
    if (!gap) continue;
    slide_along(fight, fighter, other, *gap, course);
    if (length(course.from - asked_at) <= kLeeway) continue;
    asked_at = course.from;
    bodies = bodies_near(fight, fighter, asked_at, kLeeway);
  }
}

// Sliding off one obstacle may lead into another.
bool is_wedged(const Fight& fight, const Fighter& fighter, const Course& course) {
  for (const FighterId id : bodies_near(fight, fighter, course.from)) {
    if (!is_obstacle(fight, fighter, fight[id])) continue;
    const auto gap = contact_with(fight, fighter, course.from, fight[id]);
    if (gap && dot(course.velocity, gap->away) < -kSkin) return true;
  }
  return false;
}

Course possible_course(const FightContext& context, const Fighter& fighter, Vec2 position) {
  const Fight& fight = context.fight;
  Course course{position, fighter.motion.wish};
  if (is_solid(fight, fighter)) slide_along_bodies(context, fighter, course);
  const Vec2 limit = fight.half_size();
  stop_at_wall(limit.x, course.from.x, course.velocity.x);
  stop_at_wall(limit.y, course.from.y, course.velocity.y);
  if (course.in_contact && course.velocity != Vec2{} && is_wedged(fight, fighter, course))
    course.velocity = {};
  return course;
}

// Rounded up, so that the obstacle has been reached by then.
Instant after_seconds(Instant now, double seconds) {
  constexpr double kLongestLookAhead = 3600;
  const std::chrono::duration<double> wait(std::min(seconds, kLongestLookAhead));
  return now + std::max(kTick, std::chrono::ceil<Duration>(wait));
}

Instant wall_reached(Instant now, double limit, double position, double speed) {
  if (speed == 0) return kNever;
  return after_seconds(now, (std::copysign(limit, speed) - position) / speed);
}

inline Instant body_reached(const Fight& fight, const Fighter& fighter, Vec2 position,
                            const Fighter& other) {
  const Vec2 closing = fighter.motion.velocity - other.motion.velocity;
  const Vec2 offset = position - fight.position(other);
  const double along = dot(offset, closing);
  if (along >= 0) return kNever;
  const double contact = fight.unit(fighter).radius + fight.unit(other).radius;
  const double clearance = dot(offset, offset) - contact * contact;
  const double discriminant = along * along - dot(closing, closing) * clearance;
  if (clearance <= 0 || discriminant < 0) return kNever;
  return after_seconds(fight.now, (-along - std::sqrt(discriminant)) / dot(closing, closing));
}

// Or `latest`, if that is sooner. In a crowd it looks along its way a stretch at a time, as a body
// in one stretch rules out the rest.
Instant first_body_reached(const Fight& fight, const Fighter& fighter, Vec2 position,
                           Instant latest) {
  constexpr std::array<Duration, 3> kStretches{std::chrono::milliseconds(800),
                                               std::chrono::seconds(3), Duration::max()};
  const auto consider = [&](const auto& bodies) {
    for (const FighterId id : bodies) {
      const Instant reached = body_reached(fight, fighter, position, fight[id]);
      if (reached < latest && is_obstacle(fight, fighter, fight[id])) latest = reached;
    }
  };
  const BodyIndex& index = fight.roster.bodies;
  const Vec2 velocity = fighter.motion.velocity;
  if (!index.is_built()) {
    consider(velocity == Vec2{} ? fight.roster.moving : fight.roster.living);
    return latest;
  }
  consider(index.rushing());
  double from = 0;
  for (const Duration stretch : kStretches) {
    const double until = to_seconds(std::min(stretch, latest - fight.now));
    const Vec2 middle = position + velocity * ((from + until) / 2);
    const double range = fight.unit(fighter).radius + length(velocity) * (until - from) / 2;
    if (velocity != Vec2{}) consider(fight.touching(fight.roster.living, middle, range));
    consider(fight.touching(fight.roster.moving, middle, range + index.pace() * until));
    if (latest - fight.now <= stretch) break;
    from = until;
  }
  return latest;
}

// Whoever changed course last knows when a pair will meet, so each pair is always foreseen.
Instant next_review(const Fight& fight, const Fighter& fighter, const Course& course) {
  const Vec2 limit = fight.half_size();
  Instant review = std::min(wall_reached(fight.now, limit.x, course.from.x, course.velocity.x),
                            wall_reached(fight.now, limit.y, course.from.y, course.velocity.y));
  if (is_driven(fight, fighter)) review = std::min(review, fighter.motion.driven_until);
  if (course.in_contact) review = std::min(review, fight.now + fight.tuning->field.push_step);
  return is_solid(fight, fighter) ? first_body_reached(fight, fighter, course.from, review)
                                  : review;
}

void set_course(const FightContext& context, Fighter& fighter, Vec2 position, Vec2 wish) {
  Motion& motion = fighter.motion;
  if (motion.wish != Vec2{}) motion.facing = context.fight.facing(fighter);
  motion.wish = wish;
  const Course course = possible_course(context, fighter, position);
  if (course.from != motion.at(context.now()) || course.velocity != motion.velocity) {
    context.fight.send(fighter, course.from, course.velocity);
    context.emit(Moved{fighter.id, course.from, course.velocity});
  }
  motion.review_at = next_review(context.fight, fighter, course);
}

}  // namespace

void steer(const FightContext& context, Fighter& fighter) {
  const Vec2 wish = wished_velocity(context.fight, fighter);
  if (wish == fighter.motion.wish && context.now() < fighter.motion.review_at) return;
  set_course(context, fighter, context.fight.position(fighter), wish);
}

void drive(const FightContext& context, Fighter& fighter, Vec2 offset, Duration time) {
  const Vec2 position = context.fight.position(fighter);
  fighter.motion.driven_until = context.now() + time;
  if (time > Duration::zero()) {
    set_course(context, fighter, position, offset * (1 / to_seconds(time)));
  } else {
    set_course(context, fighter, position + offset, {});
  }
}

}  // namespace plusone
