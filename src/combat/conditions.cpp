#include "combat/conditions.hpp"

#include <algorithm>

#include "combat/armor_effects.hpp"
#include "combat/combos.hpp"
#include "combat/motion.hpp"
#include "combat/skills.hpp"
#include "combat/toll.hpp"

namespace plusone {
namespace {

Instant lock_start(const Fight& fight, const Fighter& target, StunKind kind) {
  const bool unbroken = fight.now <= target.stun.span.ends && kind != StunKind::extending;
  return unbroken ? target.stun.locked_since : fight.now;
}

void drop_intentions(const Bout& bout, Fighter& fighter) {
  fighter.queue.count = 0;
  fighter.pending.reset();
  fighter.motion.driven_until = std::min(fighter.motion.driven_until, bout.now());
  leave_stance(bout, fighter);
}

// Skills that wait for the target's stun follow it when that is replaced or cut short.
void move_the_wait(Fight& fight, const Fighter& target, Instant new_end) {
  if (!target.stunned(fight.now)) return;
  for (Fighter& other : fight.fighters) {
    if (other.pending && other.pending->not_before == target.stun.span.ends) {
      other.pending->not_before = new_end;
    }
  }
}

void collapse(const Bout& bout, Fighter& fighter) {
  fighter.motion.review_at = bout.now();
  drop_intentions(bout, fighter);
  lose_charge(bout, fighter);
  for (Fighter& other : bout.fight.fighters) {
    if (other.id == fighter.id || other.combo.target == fighter.id) end_combo(bout, other);
  }
}

void end_fight_if_side_is_dead(const Bout& bout, Side side) {
  Fight& fight = bout.fight;
  const bool more_to_come = side == Side::enemy && fight.waves && fight.waves->next_due;
  if (fight.winner || more_to_come || fight.has_living(side)) return;
  fight.winner = side == Side::player ? Side::enemy : Side::player;
  bout.emit(FightEnded{*fight.winner});
}

}  // namespace

Duration stun_suffered(const Fight& fight, const Fighter& target, Duration stun, StunKind kind) {
  if (fight.unit(target).practice) return stun;
  if (kind != StunKind::extending && target.stun.immunity.covers(fight.now)) return {};
  const Instant latest_end = lock_start(fight, target, kind) + fight.tuning->stun.longest;
  return std::clamp(latest_end - fight.now, Duration::zero(), stun);
}

void stun(const Bout& bout, Fighter& target, Duration suffered, StunKind kind, FighterId by) {
  if (suffered <= Duration::zero()) return;
  // A window belongs to the stun that this one replaces.
  for (Fighter& other : bout.fight.fighters) {
    if (other.id != by && other.combo.finished && other.combo.target == target.id) {
      end_combo(bout, other);
    }
  }
  const StunRules& rules = bout.tuning().stun;
  target.stun.locked_since = lock_start(bout.fight, target, kind);
  move_the_wait(bout.fight, target, bout.now() + suffered);
  hold_stunned(bout.fight, target, suffered);
  drop_intentions(bout, target);
  const Instant ends = target.stun.span.ends;
  const bool frees = kind == StunKind::closing || ends >= target.stun.locked_since + rules.longest;
  target.stun.immunity = frees ? Span{ends, ends + rules.immunity} : Span{};
}

void knock_down(const Bout& bout, Fighter& target, Vec2 away) {
  const KnockdownRules& rules = bout.tuning().knockdown;
  bout.emit(ConditionChanged{target.id, Condition::knocked_down, rules.lying});
  move_the_wait(bout.fight, target, bout.now());
  lay_down(bout.fight, target, rules.lying);
  collapse(bout, target);
  drive(bout, target, away * rules.throw_distance, std::min(rules.throw_time, rules.lying));
}

void get_up(const Bout& bout, Fighter& fighter) {
  fighter.down.reset();
  fighter.stun.immunity = {bout.now(), bout.now() + bout.tuning().stun.immunity};
  fighter.motion.review_at = bout.now();
  bout.emit(ConditionChanged{fighter.id, Condition::got_up});
}

void change_and_announce(const Bout& bout, Fighter& fighter, VitalCause cause, int hp,
                         int stamina) {
  if (!fighter.alive()) return;
  const int hp_before = fighter.hp;
  const int stamina_before = fighter.stamina;
  change_vitals(bout.fight, fighter, hp, stamina);
  if (fighter.hp == hp_before && fighter.stamina == stamina_before) return;
  bout.emit(
      VitalsChanged{fighter.id, cause, fighter.hp - hp_before, fighter.stamina - stamina_before});
}

void hurt(const Bout& bout, Fighter& fighter, VitalCause cause, int hp) {
  change_and_announce(bout, fighter, cause, -hp);
  die_if_spent(bout, fighter);
}

void die_if_spent(const Bout& bout, Fighter& fighter) {
  if (fighter.hp > 0 || !fighter.alive()) return;
  bout.emit(ConditionChanged{fighter.id, Condition::died});
  move_the_wait(bout.fight, fighter, bout.now());
  lay_dead(bout.fight, fighter);
  collapse(bout, fighter);
  settle_attempt(bout, fighter);
  if (fighter.last_struck_by) reward_kill(bout, bout.fight[*fighter.last_struck_by]);
  end_fight_if_side_is_dead(bout, fighter.side());
}

}  // namespace plusone
