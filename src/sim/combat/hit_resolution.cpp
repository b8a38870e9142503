#include "sim/combat/hit_resolution.hpp"

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/combos.hpp"
#include "sim/combat/companions.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/damage_roll.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/reading.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/state/quirks.hpp"
#include "sim/combat/state/strike_area.hpp"
#include "sim/combat/timed_windows.hpp"
#include "sim/rules/knockdown.hpp"

namespace plusone {
namespace {

// A landed hit while it is worked out.
struct Impact {
  Hit hit;
  Vec2 travel;
  ComboStep step;
  // For an attack, its place in the chain as it was swung.
  int chain{};
  bool finisher{};
  // Given instead of the usual buildup.
  std::optional<double> buildup;
  bool fells = false;
};

StanceAnswer answer_of(const Tuning& tuning, const Stance& stance, const Blow& blow) {
  return tuning.skills[stance.skill].against[class_of(tuning, blow.move, blow.delivery)];
}

void meet_stance(StanceAnswer answer, Hit& hit) {
  hit.broke_stance = answer == StanceAnswer::breaks;
  if (is_defended(answer)) hit.outcome = Outcome::defended;
  if (answer == StanceAnswer::countered) hit.outcome = Outcome::countered;
}

void roll_guard(Fight& fight, const Blow& blow, const Fighter& target, Hit& hit) {
  const auto guard = fight.guard(target, blow.delivery);
  if (!guard) return;
  hit.guard = guard->way;
  hit.guard_skill = guard->skill;
  hit.guard_roll = blow.forced.defense_roll.value_or(fight.dice[Purpose::defense].die(kPercentDie));
  if (hit.guard_roll <= hit.guard_skill) hit.outcome = guard->way;
}

// Decides the outcome. A press inside a window has earned its hit, even at the stun's last instant.
Hit meet(Fight& fight, const Blow& blow, const Fighter& target, Vec2 travel, Role role,
         bool guarded) {
  Hit hit{.by = blow.by,
          .target = target.id,
          .move = blow.move,
          .technique = blow.technique,
          .projectile = blow.delivery == Delivery::projectile};
  hit.from_behind = dot(fight.facing(target), -travel) < fight.tuning->defense.behind;
  if (guarded) {
    hit.outcome = Outcome::guarded;
  } else if (is_immune(fight, blow, target)) {
    hit.outcome = Outcome::immune;
  } else if (fight.is_invulnerable(target, class_of(*fight.tuning, blow.move, blow.delivery))) {
    hit.outcome = Outcome::dodge;
  }
  if (hit.outcome != Outcome::landed) return hit;
  const bool earned = blow.technique != Technique::ordinary && role == Role::main_target;
  if (earned || hit.from_behind) return hit;
  if (target.stance) {
    meet_stance(answer_of(*fight.tuning, *target.stance, blow), hit);
  } else if (target.can_act(fight.now)) {
    roll_guard(fight, blow, target, hit);
  }
  return hit;
}

// A skill has none: it takes the weapon's figures.
const HitOverrides& own_figures(const WeaponSpec& weapon, const Impact& impact) {
  return overrides_of(weapon, impact.hit.move == Move::attack ? impact.chain : weapon.hits);
}

double buildup_of(const Fight& fight, const Impact& impact) {
  const Fighter& striker = fight[impact.hit.by];
  const WeaponSpec& weapon = fight.weapon(striker);
  const Force force{
      .knockdown_rate = own_figures(weapon, impact).knockdown_rate.value_or(weapon.knockdown_rate),
      .strength = striker.setup.strength.value_or(fight.unit(striker).strength),
      .target_will = fight.will(fight[impact.hit.target])};
  return impact.buildup.value_or(knockdown_buildup(*fight.tuning, impact.step.earlier_hits, force));
}

StunKind stun_kind(const Impact& impact) {
  if (is_extension(impact.hit.technique) && impact.hit.combo > 0) return StunKind::extending;
  return impact.step.closes_chain ? StunKind::closing : StunKind::plain;
}

Duration stun_of(const Fight& fight, const Impact& impact) {
  const Hit& hit = impact.hit;
  const WeaponSpec& weapon = fight.weapon(fight[hit.by]);
  const Fighter& target = fight[hit.target];
  // The first N+2 hit leaves the finisher's stun running: the second is timed against it.
  const bool keeps_stun =
      hit.technique == Technique::n_plus_two && impact.step.earlier_hits <= weapon.hits;
  if (keeps_stun || hit.knockdown || target.hp == 0) return {};
  const Duration base = hit.move == Move::attack
                            ? own_figures(weapon, impact).stun.value_or(weapon.stun)
                            : fight.tuning->skills[hit.move].stun;
  const Duration full = stun_time(*fight.tuning, base, fight.focus(target), hit.critical);
  return stun_suffered(fight, target, full, stun_kind(impact));
}

// Completes the Hit and announces it.
void inflict(const FightContext& context, const Blow& blow, Impact& impact) {
  Fight& fight = context.fight;
  Hit& hit = impact.hit;
  Fighter& target = fight[hit.target];
  roll_damage(fight, blow, target, soften_blow(context, target, fight[hit.by]), hit);
  take_damage(fight, target, hit);
  if (hit.move == Move::attack && impact.step.earlier_hits == 0) empty_practice_meter(target);
  hit.buildup = buildup_of(fight, impact);
  add_to_meter(fight, target, hit.buildup);
  hit.knockdown = target.hp > 0 && !fight.is_unstoppable(target) &&
                  (impact.fells || knocks_down(*fight.tuning, fight.meter(target)));
  hit.stun = stun_of(fight, impact);
  context.emit(hit);

  leave_stance(context, target);
  end_combo(context, target);
  if (context.tuning().skills[hit.move].breaks_charge) lose_charge(context, target);
  stun(context, target, hit.stun, stun_kind(impact), hit.by);
}

void open_windows_of(const FightContext& context, const Impact& impact) {
  const Hit& hit = impact.hit;
  const auto open = [&](FighterId whose, WindowAnchor anchor, FighterId other, Duration span) {
    open_windows(context, context.fight[whose],
                 {anchor, {hit.move, impact.finisher}, other, context.now(), span, hit.critical});
  };
  const bool is_main = hit.combo > 0 || hit.technique == Technique::riposte;
  if (is_main) open(hit.by, WindowAnchor::own_hit, hit.target, hit.stun);
  if (hit.stun > Duration::zero()) open(hit.target, WindowAnchor::hit_taken, hit.by, hit.stun);
  if (hit.knockdown) open(hit.target, WindowAnchor::fall, hit.by, context.tuning().knockdown.lying);
}

void fall_or_die(const FightContext& context, const Impact& impact) {
  Fighter& target = context.fight[impact.hit.target];
  if (!declared_windows(context.tuning()).empty()) open_windows_of(context, impact);
  if (impact.hit.knockdown) knock_down(context, target, impact.travel);
  die_if_spent(context, target);
  answer_hit(context, target, impact.hit);
}

void land(const FightContext& context, const Blow& blow, const Hit& hit, Vec2 travel, Role role) {
  Fighter& attacker = context.fight[blow.by];
  Impact impact{.hit = hit, .travel = travel, .chain = blow.chain, .fells = hit.broke_stance};
  // A projectile may outlast its archer's stand.
  const bool counts = role == Role::main_target && attacker.standing();
  if (counts) {
    impact.step = join_combo(context, attacker, hit.target, blow.move, blow.technique);
    impact.hit.combo = attacker.combo.hits;
  }
  inflict(context, blow, impact);
  if (counts) await_next_hit(context, attacker, impact.hit);
  // An attack that is added beyond the chain closes it again, but is no finisher.
  impact.finisher = impact.step.closes_chain &&
                    (blow.technique == Technique::ordinary ||
                     (blow.technique == Technique::timed &&
                      impact.step.earlier_hits < context.fight.weapon(attacker).hits));
  if (impact.finisher) open_attempt(context, attacker, impact.hit);
  fall_or_die(context, impact);
}

void riposte(const FightContext& context, const Blow& blow, Fighter& defender, Move stance,
             Vec2 travel) {
  const Duration recovery = context.tuning().skills[stance].recovery;
  const MoveBegan began{.by = defender.id,
                        .move = stance,
                        .technique = Technique::riposte,
                        .facing = -travel,
                        .recovery = recovery};
  context.emit(began);
  take_up_move(context.fight, defender, began);
  defender.action.phase = Phase::recovery;

  Impact impact{.hit = {.by = defender.id,
                        .target = blow.by,
                        .move = stance,
                        .technique = Technique::riposte},
                .travel = -travel};
  if (is_immune(context.fight, {.by = defender.id, .move = stance}, context.fight[blow.by])) {
    impact.hit.outcome = Outcome::immune;
    context.emit(impact.hit);
    return;
  }
  if (context.fight.unit(context.fight[blow.by]).boss) {
    impact.buildup = context.tuning().stances.boss_buildup;
  } else {
    impact.fells = true;
  }
  inflict(context, blow, impact);
  fall_or_die(context, impact);
}

bool met_stance(const Hit& hit) {
  return hit.outcome == Outcome::defended || hit.outcome == Outcome::countered;
}

void turn_away(const FightContext& context, const Blow& blow, const Hit& hit, Vec2 travel,
               Role role) {
  Fighter& attacker = context.fight[blow.by];
  Fighter& target = context.fight[hit.target];
  context.emit(hit);
  const std::optional<Stance> stance = met_stance(hit) ? target.stance : std::nullopt;
  if (stance) leave_stance(context, target);
  if (role == Role::main_target) end_combo(context, attacker);
  // A shot's archer may have fallen since.
  if (!stance || !attacker.standing()) return;
  const StanceAnswer answer = answer_of(context.tuning(), *stance, blow);
  if (answer == StanceAnswer::countered) riposte(context, blow, target, stance->skill, travel);
  if (answer == StanceAnswer::repelled)
    recoil(context, attacker, target.id, context.tuning().stances.defended_stun);
}

void note_arrival(const FightContext& context, const Blow& blow) {
  if (blow.move == Move::attack && blow.technique != Technique::n_plus_two) {
    context.fight[blow.by].last_attack = context.now();
  }
}

}  // namespace

void strike(const FightContext& context, const Blow& blow, Fighter& target, Vec2 travel,
            Role role) {
  note_arrival(context, blow);
  if (context.fight[blow.by].is_companion()) {
    strike_as_companion(context, blow, target);
    return;
  }
  const Reward reward =
      declared_windows(context.tuning()).empty() ? Reward{} : judge_incoming(context, target, blow);
  Hit hit = meet(context.fight, blow, target, travel, role, reward.stops_blow);
  if (hit.outcome == Outcome::landed && evades(context, target)) {
    hit.outcome = Outcome::dodge;
    hit.broke_stance = false;
    hit.guard.reset();
  }
  if (role == Role::main_target) note_plain_blow(context, blow, target);
  if (hit.outcome == Outcome::landed) {
    land(context, blow, hit, travel, role);
  } else {
    turn_away(context, blow, hit, travel, role);
  }
  if (reward.earned) answer_incoming(context, target, reward);
  const bool landed = hit.outcome == Outcome::landed;
  if (!landed && (reward.earned || met_stance(hit)))
    expose(context, context.fight[blow.by], context.tuning().skills[blow.move].exposes);
  if (!landed || blow.move != Move::attack) conclude_reading(context, target, blow.by);
}

void miss(const FightContext& context, const Blow& blow) {
  note_arrival(context, blow);
  context.emit(Missed{blow.by, blow.move});
  end_combo(context, context.fight[blow.by]);
}

}  // namespace plusone
