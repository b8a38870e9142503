#include "sim/combat/conditions.hpp"

#include <algorithm>

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/combos.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/motion.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/timed_windows.hpp"

namespace plusone {
namespace {

Instant lock_start(const Fight& fight, const Fighter& target, StunKind kind) {
  const bool unbroken = fight.now <= target.stun.span.ends && kind != StunKind::extending;
  return unbroken ? target.stun.locked_since : fight.now;
}

void drop_intentions(const FightContext& context, Fighter& fighter) {
  fighter.queue.count = 0;
  fighter.pending.reset();
  fighter.motion.driven_until = std::min(fighter.motion.driven_until, context.now());
  leave_stance(context, fighter);
}

// Ends the combos of all for whom `is_over` holds.
template <class IsOver>
void end_combos(const FightContext& context, IsOver is_over) {
  const Roster& roster = context.fight.roster;
  for (const FighterId id : roster.perhaps(roster.combos.holders())) {
    const Fighter& other = context.look_at(id);
    if (other.combo.hits > 0 && is_over(other)) end_combo(context, context.fight[id]);
  }
}

// Skills that wait for the target's stun follow it when that is replaced or cut short.
void move_the_wait(const FightContext& context, const Fighter& target, Instant new_end) {
  if (!target.stunned(context.now())) return;
  const Roster& roster = context.fight.roster;
  for (const FighterId id : roster.perhaps(roster.with_pending_skill)) {
    const std::optional<PendingSkill>& pending = context.look_at(id).pending;
    if (pending && pending->not_before == target.stun.span.ends)
      context.fight[id].pending->not_before = new_end;
  }
}

void collapse(const FightContext& context, Fighter& fighter) {
  fighter.motion.review_at = context.now();
  drop_intentions(context, fighter);
  lose_charge(context, fighter);
  end_combos(context, [&](const Fighter& other) {
    return other.id == fighter.id || other.combo.target == fighter.id;
  });
}

// One blow may pass several.
void enter_due_phases(const FightContext& context, Fighter& fighter) {
  const Fight& fight = context.fight;
  while (const std::optional<PatternId> next = fight.pattern(fighter).next) {
    if (fight.health_share(fighter) > fight.pattern(fighter).until) return;
    fighter.phase = next;
    context.emit(PhaseBegan{fighter.id, *next});
  }
}

void end_fight_if_side_is_dead(const FightContext& context, Side side) {
  Fight& fight = context.fight;
  const bool more_to_come = side == Side::enemy && fight.waves && fight.waves->next_due;
  if (fight.winner || more_to_come || fight.has_living(side)) return;
  fight.winner = opposite(side);
  // Their quirks, heals and minds stop.
  for (const FighterId id : fight.roster.living) fight.roster.touch(id);
  context.emit(FightEnded{*fight.winner});
}

}  // namespace

Duration stun_suffered(const Fight& fight, const Fighter& target, Duration stun, StunKind kind) {
  if (fight.is_unstoppable(target)) return {};
  if (fight.unit(target).practice) return stun;
  if (kind != StunKind::extending && target.stun.immunity.covers(fight.now)) return {};
  const Instant latest_end = lock_start(fight, target, kind) + fight.tuning->stun.longest;
  return std::clamp(latest_end - fight.now, Duration::zero(), stun);
}

void stun(const FightContext& context, Fighter& target, Duration suffered, StunKind kind,
          FighterId by) {
  if (suffered <= Duration::zero()) return;
  // A window belongs to the stun that this one replaces.
  end_combos(context, [&](const Fighter& other) {
    return other.id != by && other.combo.finished && other.combo.target == target.id;
  });
  const StunRules& rules = context.tuning().stun;
  target.stun.locked_since = lock_start(context.fight, target, kind);
  move_the_wait(context, target, context.now() + suffered);
  hold_stunned(context.fight, target, suffered);
  drop_intentions(context, target);
  target.stun.is_recoil = false;
  const Instant ends = target.stun.span.ends;
  const bool frees = kind == StunKind::closing || ends >= target.stun.locked_since + rules.longest;
  target.stun.immunity = frees ? Span{ends, ends + rules.immunity} : Span{};
}

bool recoil(const FightContext& context, Fighter& attacker, FighterId defender, Duration time) {
  const Duration suffered = stun_suffered(context.fight, attacker, time, StunKind::plain);
  if (suffered <= Duration::zero()) return false;
  context.emit(ConditionChanged{attacker.id, Condition::recoil, suffered});
  stun(context, attacker, suffered, StunKind::plain, defender);
  attacker.stun.is_recoil = true;
  return true;
}

void expose(const FightContext& context, Fighter& fighter, Duration time) {
  if (time <= Duration::zero() || !fighter.standing()) return;
  context.emit(ConditionChanged{fighter.id, Condition::exposed, time});
  fighter.exposed_until = context.now() + time;
}

void break_free(const FightContext& context, Fighter& fighter) {
  const Instant now = context.now();
  // The immunity that would have followed the stun or the fall follows its early end.
  if (fighter.down || fighter.stun.immunity.began > now) {
    fighter.stun.immunity = {now, now + context.tuning().stun.immunity};
  }
  context.emit(ConditionChanged{fighter.id, Condition::freed});
  move_the_wait(context, fighter, now);
  set_free(context.fight, fighter);
  fighter.motion.review_at = now;
  end_combos(context, [&](const Fighter& other) {
    return other.id != fighter.id && other.combo.target == fighter.id;
  });
}

void knock_down(const FightContext& context, Fighter& target, Vec2 away) {
  const KnockdownRules& rules = context.tuning().knockdown;
  context.emit(ConditionChanged{target.id, Condition::knocked_down, rules.lying});
  move_the_wait(context, target, context.now());
  lay_down(context.fight, target, rules.lying);
  collapse(context, target);
  drive(context, target, away * rules.throw_distance, std::min(rules.throw_time, rules.lying));
}

void get_up(const FightContext& context, Fighter& fighter) {
  fighter.down.reset();
  fighter.stun.immunity = {context.now(), context.now() + context.tuning().stun.immunity};
  fighter.motion.review_at = context.now();
  context.emit(ConditionChanged{fighter.id, Condition::got_up});
}

void change_and_announce(const FightContext& context, Fighter& fighter, VitalCause cause, int hp,
                         int stamina) {
  if (!fighter.alive()) return;
  const int hp_before = fighter.hp;
  const int stamina_before = fighter.stamina;
  change_vitals(context.fight, fighter, hp, stamina);
  if (fighter.hp == hp_before && fighter.stamina == stamina_before) return;
  context.emit(
      VitalsChanged{fighter.id, cause, fighter.hp - hp_before, fighter.stamina - stamina_before});
}

void hurt(const FightContext& context, Fighter& fighter, VitalCause cause, int hp) {
  change_and_announce(context, fighter, cause, -hp);
  die_if_spent(context, fighter);
}

void die_if_spent(const FightContext& context, Fighter& fighter) {
  if (fighter.hp > 0) return enter_due_phases(context, fighter);
  if (!fighter.alive()) return;
  context.emit(ConditionChanged{fighter.id, Condition::died});
  move_the_wait(context, fighter, context.now());
  lay_dead(context.fight, fighter);
  collapse(context, fighter);
  settle_attempt(context, fighter);
  close_openings(context, fighter, kNever);
  if (fighter.last_struck_by) reward_kill(context, context.fight[*fighter.last_struck_by]);
  end_fight_if_side_is_dead(context, fighter.side());
}

}  // namespace plusone
