#include "sim/combat/presses.hpp"

#include <algorithm>

#include "sim/combat/combos.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/extensions.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/skills.hpp"

namespace plusone {
namespace {

bool is_free_soon(const Fight& fight, const Fighter& fighter, Duration still_to_do) {
  return fighter.busy_until() + still_to_do <= fight.now + fight.tuning->combo.buffer;
}

void press_attack(const FightContext& context, Fighter& fighter, const Press& press) {
  if (try_n_plus_two(context, fighter, press)) return;
  if (fighter.pending || !chain_has_room(context.fight, fighter)) return;
  const bool held_by_foe = fighter.down || fighter.stunned(context.now());
  if (held_by_foe && !is_free_soon(context.fight, fighter, Duration::zero())) return;
  fighter.queue.presses[static_cast<std::size_t>(fighter.queue.count++)] = press.forced;
}

void press_skill(const FightContext& context, Fighter& fighter, const Press& press) {
  const Fight& fight = context.fight;
  if (try_n_plus_one(context, fighter, press)) return;
  if (!fight.is_charged(fighter, press.move)) {
    start_charge(context, fighter, press.move);
  } else if (fighter.pending) {
    fighter.pending->press = press;
  } else if (is_free_soon(fight, fighter, fight.weapon(fighter).hit_to_hit * fighter.queue.count)) {
    fighter.pending = PendingSkill{press, context.now(), context.now()};
  } else {
    context.emit(Refused{fighter.id, press.move, Refusal::busy});
  }
}

void swap(const FightContext& context, Fighter& fighter) {
  // A shot in the air is judged by the weapon in hand, so that one stays until it has arrived.
  const auto& flying = context.fight.projectiles;
  if (std::any_of(flying.begin(), flying.end(),
                  [&](const auto& shot) { return shot.blow.by == fighter.id; }))
    return;
  fighter.wants_swap = false;
  end_combo(context, fighter);
  swap_weapons(context.fight, fighter);
  context.emit(Swapped{fighter.id});
}

void begin_queued_attack(const FightContext& context, Fighter& fighter) {
  AttackQueue& queue = fighter.queue;
  const Press press{Move::attack, queue.presses.front()};
  std::shift_left(queue.presses.begin(), queue.presses.begin() + queue.count--, 1);
  begin_move(context, fighter, press, Technique::ordinary, context.fight.target_of(fighter));
}

void begin_pending_skill(const FightContext& context, Fighter& fighter) {
  const Fight& fight = context.fight;
  const Press press = fighter.pending->press;
  const Fighter* target = fight.target_of(fighter);
  // Only an extension keeps a target locked.
  if (is_blow(press.move) && target && target->stunned(fight.now)) {
    fighter.pending->not_before = target->stun.span.ends;
    return;
  }
  fighter.pending.reset();
  if (const auto refusal = refusal_of(fight, fighter, press.move, Technique::ordinary, target)) {
    context.emit(Refused{fighter.id, press.move, *refusal});
  } else if (fight.is_charged(fighter, press.move)) {
    begin_move(context, fighter, press, Technique::ordinary, target);
  }
}

}  // namespace

bool chain_has_room(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  if (fighter.combo.finished && fight.now < fighter.combo.lasts_until) return false;
  if (action.phase == Phase::recovery && action.finisher) return false;
  const int swinging = action.phase == Phase::startup && action.move == Move::attack ? 1 : 0;
  return attacks_made(fight, fighter) + swinging + fighter.queue.count < fight.weapon(fighter).hits;
}

void press(const FightContext& context, Fighter& fighter, const Press& press) {
  if (!context.fight.knows(fighter, press.move)) return;
  if (press.move == Move::attack) {
    press_attack(context, fighter, press);
  } else {
    press_skill(context, fighter, press);
  }
}

void carry_out_waiting(const FightContext& context, Fighter& fighter) {
  if (!fighter.can_act(context.now())) return;
  if (fighter.wants_swap && fighter.queue.count == 0) swap(context, fighter);
  if (fighter.queue.count > 0) {
    begin_queued_attack(context, fighter);
  } else if (fighter.pending && fighter.pending->not_before <= context.now()) {
    begin_pending_skill(context, fighter);
  }
}

}  // namespace plusone
