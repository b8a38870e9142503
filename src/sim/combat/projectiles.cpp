#include "sim/combat/projectiles.hpp"

#include <algorithm>

#include "sim/combat/hit_resolution.hpp"

namespace plusone {
namespace {

Vec2 aim_ahead(const Fight& fight, const Fighter& archer, const Fighter& target) {
  const Vec2 offset = fight.position(target) - fight.position(archer);
  Vec2 ahead = offset;
  // Each pass shrinks the error by the ratio of the two speeds.
  for (int pass = 0; pass < 3; ++pass) {
    ahead =
        offset + target.motion.velocity * (length(ahead) / fight.tuning->field.projectile_speed);
  }
  return direction(ahead, archer.motion.facing);
}

// The instant at which it passes nearest to the body's centre, if that is inside the body.
Instant passes_through(const Fight& fight, const Projectile& projectile, const Fighter& body) {
  const Vec2 offset = fight.position(body) - projectile.at(fight.now);
  const Vec2 closing = projectile.velocity - body.motion.velocity;
  const double speed_squared = dot(closing, closing);
  if (speed_squared == 0) return kNever;
  const double left = to_seconds(projectile.flight.ends - fight.now);
  const double seconds = std::clamp(dot(offset, closing) / speed_squared, 0.0, left);
  if (length(offset - closing * seconds) > fight.unit(body).radius) return kNever;
  return fight.now + from_seconds(seconds);
}

// Nobody who is farther off can be reached before the last victim is.
Nearby in_the_way(const Fight& fight, const Projectile& projectile) {
  Instant latest = projectile.flight.ends;
  if (projectile.victim && fight[*projectile.victim].standing())
    latest = std::min(latest, passes_through(fight, projectile, fight[*projectile.victim]));
  const double seconds = to_seconds(latest - fight.now + kTick);
  return fight.touching(
      fight.foes_of(fight[projectile.blow.by]),
      projectile.at(fight.now) + projectile.velocity * (seconds / 2),
      (length(projectile.velocity) / 2 + fight.roster.bodies.fastest()) * seconds);
}

void foresee(const Fight& fight, Projectile& projectile) {
  const Nearby bodies = in_the_way(fight, projectile);
  projectile.victim.reset();
  projectile.arrives = projectile.flight.ends;
  for (const FighterId id : bodies) {
    const Fighter& body = fight[id];
    if (!body.standing() || !body.is_foe_of(fight[projectile.blow.by]) || fight.winner) continue;
    const Instant passes = passes_through(fight, projectile, body);
    if (passes < projectile.arrives || (passes == projectile.arrives && !projectile.victim)) {
      projectile.victim = body.id;
      projectile.arrives = passes;
    }
  }
}

}  // namespace

void shoot(const FightContext& context, const Blow& blow, const Fighter* target) {
  Fight& fight = context.fight;
  const Fighter& archer = fight[blow.by];
  const double speed = context.tuning().field.projectile_speed;
  const Vec2 way = target ? aim_ahead(fight, archer, *target) : archer.motion.facing;
  const Shot shot{blow.by, blow.move, fight.position(archer), way * speed,
                  from_seconds(fight.reach(archer, blow.move, blow.chain) / speed)};
  context.emit(shot);
  const Span flight{fight.now, fight.now + shot.flight};
  fight.projectiles.push_back(
      {blow, shot.from, shot.velocity, flight, std::nullopt, flight.ends, archer.action.began});
}

void foresee_projectiles(Fight& fight) {
  for (Projectile& projectile : fight.projectiles) foresee(fight, projectile);
}

void land_projectiles(const FightContext& context) {
  Fight& fight = context.fight;
  const auto due = [&](Projectile& projectile) {
    if (projectile.arrives > fight.now) return false;
    // Its victim may have fallen at this very instant.
    if (projectile.victim && (fight.winner || !fight[*projectile.victim].standing())) {
      foresee(fight, projectile);
    }
    return projectile.arrives <= fight.now;
  };
  while (true) {
    const auto found = std::find_if(fight.projectiles.begin(), fight.projectiles.end(), due);
    if (found == fight.projectiles.end()) return;
    const Projectile projectile = *found;
    fight.projectiles.erase(found);
    // Its archer may be waiting to swap weapons.
    fight.roster.touch(projectile.blow.by);
    if (projectile.victim) {
      strike(context, projectile.blow, fight[*projectile.victim], direction(projectile.velocity),
             Role::main_target);
    } else {
      miss(context, projectile.blow);
    }
  }
}

int attacks_in_flight(const Fight& fight, const Fighter& archer) {
  return static_cast<int>(
      std::count_if(fight.projectiles.begin(), fight.projectiles.end(), [&](const auto& flying) {
        return flying.blow.by == archer.id && flying.blow.move == Move::attack;
      }));
}

}  // namespace plusone
