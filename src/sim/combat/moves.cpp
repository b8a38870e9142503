#include "sim/combat/moves.hpp"

#include <algorithm>

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/combos.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/hit_resolution.hpp"
#include "sim/combat/motion.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/state/nearest.hpp"

namespace plusone {
namespace {

Vec2 way_to(const Fight& fight, const Fighter& from, const Fighter& to) {
  return direction(fight.position(to) - fight.position(from), from.motion.facing);
}

MoveBegan plan_move(const Fight& fight, const Fighter& fighter, Move move, Technique technique,
                    const Fighter* target) {
  const Tuning& tuning = *fight.tuning;
  MoveBegan began{.by = fighter.id, .move = move, .technique = technique};
  began.facing = target ? way_to(fight, fighter, *target) : fight.facing(fighter);
  if (move == Move::attack) {
    began.chain =
        technique == Technique::ordinary ? attacks_made(fight, fighter) : fighter.combo.chain;
    const double pace = 1 / attack_speed(fight, fighter);
    began.startup = scaled(attack_startup(tuning, fight.weapon(fighter)), pace);
    began.recovery = scaled(attack_recovery(tuning, fight.weapon(fighter)), pace);
  } else {
    began.startup = tuning.skills[move].startup;
    began.recovery = is_stance(move) ? Duration::zero() : tuning.skills[move].recovery;
  }
  if (technique != Technique::ordinary) began.startup = Duration::zero();
  return began;
}

// From centre to centre, at the end of a Lunge.
double lunge_stop(const Fight& fight, const Fighter& fighter, const Fighter& target) {
  return fight.unit(fighter).radius + fight.unit(target).radius + fight.tuning->field.lunge_gap;
}

void dash(const FightContext& context, Fighter& fighter, const Fighter& target, Duration time) {
  const Fight& fight = context.fight;
  const double travel = fight.distance(fighter, target) - lunge_stop(fight, fighter, target);
  drive(context, fighter, fighter.motion.facing * std::max(0.0, travel), time);
}

// A chase would otherwise end with the swing falling just short. It covers the gap to where the
// target will be, and never more than the whole step.
void step_in(const FightContext& context, Fighter& fighter, const Fighter& target, Duration time) {
  // Arriving a little inside the reach leaves room for rounding and for a turn of the target.
  constexpr double kMargin = 0.2;
  const Fight& fight = context.fight;
  const Vec2 ahead = fighter.motion.facing;
  const WeaponSpec& weapon = fight.weapon(fighter);
  if (weapon.ranged || !target.standing() || dot(fighter.motion.heading, ahead) <= 0) return;
  const double recedes = dot(target.motion.velocity, ahead) * to_seconds(time);
  const double gap = fight.distance(fighter, target) + std::max(0.0, recedes) - weapon.reach;
  const double longest = fight.tuning->field.step_in;
  if (gap > 0 && gap <= longest)
    drive(context, fighter, ahead * std::min(longest, gap + kMargin), time);
}

bool is_under_swing(const Fight& fight, const Fighter& fighter, const Fighter& other) {
  if (!other.is_foe_of(fighter) || !other.standing()) return false;
  if (dot(way_to(fight, fighter, other), fighter.motion.facing) < 0) return false;
  // A Lunge strikes after its dash, with the weapon's reach from where that ends.
  const double dashed = fighter.action.move == Move::lunge ? lunge_stop(fight, fighter, other) : 0;
  return fight.distance(fighter, other) <= fight.weapon(fighter).reach + dashed;
}

// The foe that the move was aimed at if it is still there, else the nearest that is.
template <class IsThere>
Fighter* victim_of(Fight& fight, const Fighter& fighter, IsThere is_there) {
  const auto& aimed = fighter.action.target;
  if (aimed && is_there(fight[*aimed])) return &fight[*aimed];
  return nearest_to(fight, fighter, is_there);
}

void strike_or_miss(const FightContext& context, const Blow& blow, Fighter* victim) {
  if (victim) {
    strike(context, blow, *victim, way_to(context.fight, context.fight[blow.by], *victim),
           Role::main_target);
  } else {
    miss(context, blow);
  }
}

void spin(const FightContext& context, const Fighter& fighter, const Blow& blow) {
  Fight& fight = context.fight;
  const auto is_near = [&](const Fighter& other) {
    return other.is_foe_of(fighter) && fight.in_reach(fighter, Move::windmill, other);
  };
  Fighter* main_target = victim_of(fight, fighter, is_near);
  strike_or_miss(context, blow, main_target);
  for (Fighter& other : fight.fighters) {
    if (!fighter.alive() || &other == main_target || !is_near(other)) continue;
    strike(context, blow, other, way_to(fight, fighter, other), Role::bystander);
  }
}

void deliver(const FightContext& context, Fighter& fighter) {
  Fight& fight = context.fight;
  const Action& action = fighter.action;
  const bool is_shot =
      fight.weapon(fighter).ranged && (action.move == Move::attack || action.move == Move::smash);
  const Blow blow{fighter.id,       action.move,
                  action.technique, is_shot ? Delivery::projectile : Delivery::melee,
                  action.forced,    action.tired};
  Fighter* aimed = action.target ? &fight[*action.target] : nullptr;
  if (action.move == Move::windmill) {
    spin(context, fighter, blow);
  } else if (action.technique != Technique::ordinary) {
    strike_or_miss(context, blow, aimed);
  } else if (is_shot) {
    shoot(context, blow, aimed);
  } else {
    strike_or_miss(context, blow, victim_of(fight, fighter, [&](const Fighter& other) {
                     return is_under_swing(fight, fighter, other);
                   }));
  }
}

void heal(const FightContext& context, const Fighter& healer) {
  Fight& fight = context.fight;
  const Fighter* patient = fight.patient_of(healer);
  if (!patient) {
    context.emit(Missed{healer.id, Move::heal});
    return;
  }
  change_and_announce(context, fight[patient->id], VitalCause::healed, fight.unit(healer).heals);
}

}  // namespace

void begin_move(const FightContext& context, Fighter& fighter, const Press& press,
                Technique technique, const Fighter* target) {
  const int cost = stamina_cost(context.fight, fighter, press.move, technique);
  const bool tired = !fighter.can_pay(cost);
  MoveBegan began = plan_move(context.fight, fighter, press.move, technique, target);
  began.stamina = tired ? fighter.stamina : cost;
  leave_stance(context, fighter);
  context.emit(began);
  take_up_move(context.fight, fighter, began);
  fighter.action.forced = press.forced;
  fighter.action.tired = tired;
  if (target) fighter.action.target = target->id;
  if (target && press.move == Move::lunge) dash(context, fighter, *target, began.startup);
  const bool swings = press.move == Move::attack || press.move == Move::smash;
  if (target && swings && technique == Technique::ordinary)
    step_in(context, fighter, *target, began.startup);
  if (technique != Technique::ordinary) take_effect(context, fighter);
}

void take_effect(const FightContext& context, Fighter& fighter) {
  Action& action = fighter.action;
  action.phase = action.ends > context.now() ? Phase::recovery : Phase::idle;
  if (is_blow(action.move)) {
    deliver(context, fighter);
    return;
  }
  if (is_stance(action.move)) {
    enter_stance(context, fighter, action.move);
  } else {
    heal(context, fighter);
  }
  if (is_extension(action.technique) && action.target) {
    join_combo(context, fighter, *action.target, action.move, action.technique);
    context.fight[*action.target].stun.locked_since = context.now();
  }
}

int attacks_made(const Fight& fight, const Fighter& fighter) {
  return (fighter.combo.finished ? 0 : fighter.combo.chain) + attacks_in_flight(fight, fighter);
}

}  // namespace plusone
