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
#include "sim/combat/state/strike_area.hpp"

namespace plusone {
namespace {

MoveBegan plan_move(const Fight& fight, const Fighter& fighter, Move move, Technique technique,
                    const Fighter* target) {
  const Tuning& tuning = *fight.tuning;
  MoveBegan began{.by = fighter.id, .move = move, .technique = technique};
  began.facing = target ? way_to(fight, fighter, *target) : fight.facing(fighter);
  if (move == Move::attack) {
    began.chain = place_in_chain(fight, fighter, technique);
    const ChainHit hit = chain_hit(tuning, fight.weapon(fighter), began.chain);
    const double pace = 1 / attack_speed(fight, fighter);
    began.startup = scaled(hit.startup, pace);
    began.recovery = scaled(hit.recovery, pace);
  } else {
    const SkillSpec& spec = tuning.skills[move];
    began.startup = spec.startup;
    began.recovery = spec.is_stance() && !spec.strikes() ? Duration::zero() : spec.recovery;
  }
  if (fighter.setup.spars_for && began.chain == 0) {
    began.startup = std::max(began.startup, tuning.dojo.sparring_wind_up);
  }
  if (technique != Technique::ordinary) began.startup = Duration::zero();
  return began;
}

// What a computer-driven enemy adds before a blow, so that a person has the time to answer it.
Duration wind_up_before(const Fight& fight, const Fighter& fighter, const MoveBegan& began,
                        const Fighter* target) {
  const bool opens_on_a_free_foe = target != nullptr && began.technique == Technique::ordinary &&
                                   fight.tuning->skills[began.move].strikes() &&
                                   !target->stunned(fight.now + began.startup);
  if (!opens_on_a_free_foe || fighter.side() != Side::enemy || fight.tier(fighter) == Tier::none)
    return {};
  return std::max(Duration::zero(), fight.pattern(fighter).wind_up - began.startup);
}

void dash(const FightContext& context, Fighter& fighter, const Fighter& target, Duration time) {
  const Fight& fight = context.fight;
  const double travel = fight.distance(fighter, target) - dash_stop(fight, fighter, target);
  drive(context, fighter, fighter.motion.facing * std::max(0.0, travel), time);
}

// A chase would otherwise end with the swing falling just short. It covers the gap to where the
// target will be, and never more than the whole step.
void step_in(const FightContext& context, Fighter& fighter, const Fighter& target, Duration time,
             double longest) {
  // Arriving a little inside the reach leaves room for rounding and for a turn of the target.
  constexpr double kMargin = 0.2;
  const Fight& fight = context.fight;
  const Vec2 ahead = fighter.motion.facing;
  const Move move = fighter.action.move;
  if (!target.standing() || is_shot(fight, fighter, move)) return;
  const double recedes = dot(target.motion.velocity, ahead) * to_seconds(time);
  const double gap =
      fight.distance(fighter, target) + std::max(0.0, recedes) - fight.reach(fighter, move);
  if (gap > 0 && gap <= longest)
    drive(context, fighter, ahead * std::min(longest, gap + kMargin), time);
}

// What the move does to its maker's place, in what is left of its startup.
void move_body(const FightContext& context, Fighter& fighter, const Fighter* target, double step) {
  const Action& action = fighter.action;
  const SkillSpec& spec = context.tuning().skills[action.move];
  const Duration time = action.lands - context.now();
  if (spec.step > 0) {
    drive(context, fighter, direction(fighter.motion.heading, -fighter.motion.facing) * spec.step,
          spec.step_time);
  } else if (target != nullptr && spec.shape == StrikeShape::dash) {
    dash(context, fighter, *target, time);
  } else if (target != nullptr && spec.strike() == StrikeShape::target &&
             action.technique == Technique::ordinary) {
    step_in(context, fighter, *target, time, step);
  }
}

// The foe that the move was aimed at if it is still there, else the nearest that is.
Fighter* victim_of(Fight& fight, const Fighter& fighter) {
  const auto is_there = [&](const Fighter& other) {
    return is_under_strike(fight, fighter, other);
  };
  const auto& aimed = fighter.action.target;
  if (aimed && is_there(fight[*aimed])) return &fight[*aimed];
  const Fighter* nearest = nearest_foe_that(fight, fighter, is_there);
  return nearest != nullptr ? &fight[nearest->id] : nullptr;
}

void strike_or_miss(const FightContext& context, const Blow& blow, Fighter* victim) {
  if (victim) {
    strike(context, blow, *victim, way_to(context.fight, context.fight[blow.by], *victim),
           Role::main_target);
  } else {
    miss(context, blow);
  }
}

void strike_area(const FightContext& context, const Fighter& fighter, const Blow& blow) {
  Fight& fight = context.fight;
  Fighter* main_target = victim_of(fight, fighter);
  strike_or_miss(context, blow, main_target);
  for (const FighterId id : fight.foes_of(fighter)) {
    const Fighter& other = context.look_at(id);
    if (!fighter.alive() || &other == main_target || !is_under_strike(fight, fighter, other))
      continue;
    strike(context, blow, fight[id], way_to(fight, fighter, other), Role::bystander);
  }
}

void deliver(const FightContext& context, Fighter& fighter) {
  Fight& fight = context.fight;
  const Action& action = fighter.action;
  const bool flies = is_shot(fight, fighter, action.move);
  const Blow blow{.by = fighter.id,
                  .move = action.move,
                  .technique = action.technique,
                  .delivery = flies ? Delivery::projectile : Delivery::melee,
                  .forced = action.forced,
                  .tired = action.tired,
                  .chain = action.chain,
                  .damage = action.damage};
  Fighter* aimed = action.target ? &fight[*action.target] : nullptr;
  if (is_area(context.tuning().skills[action.move].shape)) {
    strike_area(context, fighter, blow);
  } else if (action.technique != Technique::ordinary) {
    strike_or_miss(context, blow, aimed);
  } else if (flies) {
    shoot(context, blow, aimed);
  } else {
    strike_or_miss(context, blow, victim_of(fight, fighter));
  }
}

void heal(const FightContext& context, const Fighter& healer, Move skill) {
  Fight& fight = context.fight;
  const SkillSpec& spec = context.tuning().skills[skill];
  const Fighter* patient =
      spec.heals == HealTarget::self ? &healer : fight.patient_of(healer, skill);
  if (patient != nullptr) {
    change_and_announce(context, fight[patient->id], VitalCause::healed,
                        spec.heal > 0 ? spec.heal : fight.unit(healer).heals);
  } else if (!spec.strikes()) {
    context.emit(Missed{healer.id, skill});
  }
}

}  // namespace

void begin_move(const FightContext& context, Fighter& fighter, const Intent& intent,
                Technique technique, const Fighter* target) {
  const Move move = intent.press.move;
  const int cost = stamina_cost(context.fight, fighter, move, technique);
  const bool tired = !fighter.can_pay(cost);
  MoveBegan began = plan_move(context.fight, fighter, move, technique, target);
  began.stamina = tired ? fighter.stamina : cost;
  const Duration wind_up = wind_up_before(context.fight, fighter, began, target);
  began.startup += wind_up;
  leave_stance(context, fighter);
  context.emit(began);
  take_up_move(context.fight, fighter, began);
  aim_move(context.fight, fighter, target);
  fighter.action.forced = intent.press.forced;
  fighter.action.damage = intent.damage;
  fighter.action.tired = tired;
  if (wind_up > Duration::zero()) {
    fighter.action.commits = context.now() + wind_up;
    return;
  }
  const bool walks_at_it = dot(fighter.motion.heading, began.facing) > 0;
  move_body(context, fighter, target, walks_at_it ? context.tuning().field.step_in : 0);
  if (technique != Technique::ordinary) take_effect(context, fighter);
}

void commit_to_move(const FightContext& context, Fighter& fighter) {
  const Fight& fight = context.fight;
  fighter.action.commits.reset();
  const Fighter& target = fight[*fighter.action.target];
  // An area has been shown on the floor, and stays where it is.
  if (!is_area(context.tuning().skills[fighter.action.move].shape))
    fighter.motion.facing = way_to(fight, fighter, target);
  const bool is_in_leap = fight.distance(fighter, target) <=
                          fight.reach(fighter, fighter.action.move) + fight.pattern(fighter).leap;
  if (is_in_leap) move_body(context, fighter, &target, fight.pattern(fighter).leap);
}

const Fighter* earned_target(const Fight& fight, const Fighter& fighter, const EarnedMove& earned) {
  const Fighter* target =
      earned.anchor == WindowAnchor::charged ? fight.target_of(fighter) : &fight[earned.target];
  return target != nullptr && target->standing() ? target : nullptr;
}

void make_earned_move(const FightContext& context, Fighter& fighter, const EarnedMove& earned) {
  // The same key may be waiting to make the same move.
  if (fighter.pending && fighter.pending->intent.press.move == earned.intent.press.move)
    fighter.pending.reset();
  begin_move(context, fighter, earned.intent, Technique::timed,
             earned_target(context.fight, fighter, earned));
}

void take_effect(const FightContext& context, Fighter& fighter) {
  Action& action = fighter.action;
  action.phase = action.ends > context.now() ? Phase::recovery : Phase::idle;
  const Move move = action.move;
  const SkillSpec& spec = context.tuning().skills[move];
  if (spec.strikes()) deliver(context, fighter);
  // The blow may have been turned back on its maker.
  const bool able = fighter.standing() && (!spec.strikes() || !fighter.stunned(context.now()));
  if (spec.is_stance() && able) enter_stance(context, fighter, move);
  if (spec.heals != HealTarget::nobody) heal(context, fighter, move);
  if (!spec.strikes() && action.target && joins_combo_unstruck(fighter, action.technique)) {
    join_combo(context, fighter, *action.target, move, action.technique);
    context.fight[*action.target].stun.locked_since = context.now();
  }
}

int place_in_chain(const Fight& fight, const Fighter& fighter, Technique technique) {
  return technique == Technique::ordinary ? attacks_made(fight, fighter) : fighter.combo.chain;
}

bool joins_combo_unstruck(const Fighter& fighter, Technique technique) {
  return is_n_plus_one(technique) || (technique == Technique::timed && fighter.combo.hits > 0);
}

int attacks_made(const Fight& fight, const Fighter& fighter) {
  return (fighter.combo.finished ? 0 : fighter.combo.chain) + attacks_in_flight(fight, fighter);
}

}  // namespace plusone
