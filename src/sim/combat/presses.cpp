#include "sim/combat/presses.hpp"

#include <algorithm>

#include "sim/combat/combos.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/extensions.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/timed_windows.hpp"

namespace plusone {
namespace {

int attacks_begun(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  const bool swinging = action.phase == Phase::startup && action.move == Move::attack;
  return attacks_made(fight, fighter) + (swinging ? 1 : 0);
}

bool is_free_soon(const Fight& fight, const Fighter& fighter, Duration still_to_do) {
  return fighter.busy_until() + still_to_do <= fight.now + fight.tuning->combo.buffer;
}

Duration time_of_queued_attacks(const Fight& fight, const Fighter& fighter) {
  const int last = attacks_begun(fight, fighter) + fighter.queue.count;
  Duration time{};
  for (int earlier = last - fighter.queue.count; earlier < last; ++earlier) {
    const ChainHit hit = chain_hit(*fight.tuning, fight.weapon(fighter), earlier);
    time += hit.startup + hit.recovery;
  }
  return time;
}

void press_attack(const FightContext& context, Fighter& fighter, const Intent& intent) {
  if (try_n_plus_two(context, fighter, intent) != Extension::not_tried) return;
  if (fighter.pending || !chain_has_room(context.fight, fighter)) return;
  const bool held_by_foe = fighter.down || fighter.stunned(context.now());
  if (held_by_foe && !is_free_soon(context.fight, fighter, Duration::zero())) return;
  fighter.queue.presses[static_cast<std::size_t>(fighter.queue.count++)] = intent;
}

// Whatever the fighter was doing gives way, its combo too, unless the reflex cannot be made anyway.
void press_reflex(const FightContext& context, Fighter& fighter, const Intent& intent) {
  const Fight& fight = context.fight;
  const Move skill = intent.press.move;
  const Fighter* target = fight.target_of(fighter);
  if (const auto refusal = refusal_of(fight, fighter, skill, Technique::ordinary, target)) {
    context.emit(Refused{fighter.id, skill, *refusal});
    return;
  }
  fighter.queue.count = 0;
  fighter.pending.reset();
  end_combo(context, fighter);
  fighter.motion.driven_until = std::min(fighter.motion.driven_until, fight.now);
  // The combo no longer decides whom it faces.
  begin_move(context, fighter, intent, Technique::ordinary, fight.target_of(fighter));
}

void press_skill(const FightContext& context, Fighter& fighter, const Intent& intent) {
  const Fight& fight = context.fight;
  const Move skill = intent.press.move;
  if (context.tuning().skills[skill].reflex) {
    // One that waited for the end of a stun would come when its blow is long past.
    if (fighter.down || fighter.stunned(fight.now)) {
      context.emit(Refused{fighter.id, skill, Refusal::busy});
      waste_reflex(fight, fighter, skill);
    } else {
      press_reflex(context, fighter, intent);
    }
    return;
  }
  if (try_n_plus_one(context, fighter, intent) != Extension::not_tried) return;
  if (!fight.is_charged(fighter, skill)) {
    start_charge(context, fighter, skill);
  } else if (fighter.pending) {
    fighter.pending->intent = intent;
  } else if (is_free_soon(fight, fighter, time_of_queued_attacks(fight, fighter))) {
    fighter.pending = PendingSkill{intent, context.now(), context.now()};
  } else {
    context.emit(Refused{fighter.id, skill, Refusal::busy});
  }
}

// The press has hit a declared window, and does no ordinary job. N+1 and N+2 still judge it.
void use_up(const FightContext& context, Fighter& fighter, const Reward& reward) {
  const Intent& intent = reward.move.intent;
  const Extension extension = intent.press.move == Move::attack
                                  ? try_n_plus_two(context, fighter, intent)
                                  : try_n_plus_one(context, fighter, intent, true);
  if (extension != Extension::made && reward.makes_move == MakesMove::at_once) {
    make_earned_move(context, fighter, reward.move);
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
  const Intent intent = queue.presses.front();
  std::shift_left(queue.presses.begin(), queue.presses.begin() + queue.count--, 1);
  begin_move(context, fighter, intent, Technique::ordinary, context.fight.target_of(fighter));
}

void begin_pending_skill(const FightContext& context, Fighter& fighter) {
  const Fight& fight = context.fight;
  const Intent intent = fighter.pending->intent;
  const Press& press = intent.press;
  const Fighter* target = fight.target_of(fighter);
  // Only an extension keeps a target locked.
  if (context.tuning().skills[press.move].strikes() && target && target->stunned(fight.now)) {
    fighter.pending->not_before = target->stun.span.ends;
    return;
  }
  fighter.pending.reset();
  if (const auto refusal = refusal_of(fight, fighter, press.move, Technique::ordinary, target)) {
    context.emit(Refused{fighter.id, press.move, *refusal});
  } else if (fight.is_charged(fighter, press.move)) {
    begin_move(context, fighter, intent, Technique::ordinary, target);
  }
}

}  // namespace

bool chain_has_room(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  if (fighter.combo.finished && fight.now < fighter.combo.lasts_until) return false;
  if (action.phase == Phase::recovery && action.finisher) return false;
  return attacks_begun(fight, fighter) + fighter.queue.count < fight.weapon(fighter).hits;
}

void press(const FightContext& context, Fighter& fighter, const Press& press) {
  const Tuning& tuning = context.tuning();
  if (!can_use(context.fight.unit(fighter), tuning.skills[press.move])) return;
  const Reward reward =
      declared_windows(tuning).empty() ? Reward{} : judge_openings(context, fighter, press);
  const Intent intent{press, reward.move.intent.damage};
  if (reward.earned && reward.makes_move != MakesMove::as_usual) {
    use_up(context, fighter, reward);
  } else if (press.move == Move::attack) {
    press_attack(context, fighter, intent);
  } else {
    press_skill(context, fighter, intent);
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
