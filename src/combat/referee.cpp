#include "combat/referee.hpp"

#include <algorithm>

#include "combat/armor_effects.hpp"
#include "combat/combos.hpp"
#include "combat/companions.hpp"
#include "combat/conditions.hpp"
#include "combat/motion.hpp"
#include "combat/moves.hpp"
#include "combat/presses.hpp"
#include "combat/projectiles.hpp"
#include "combat/quirk_firing.hpp"
#include "combat/skills.hpp"
#include "combat/toll.hpp"
#include "combat/turns.hpp"
#include "rules/damage.hpp"

namespace plusone {
namespace {

Instant next_moment_of(const Fight& fight, const Fighter& fighter) {
  Instant next = fighter.motion.review_at;
  if (!fighter.alive()) return next;
  const auto consider = [&](Instant moment) { next = std::min(next, moment); };
  const Action& action = fighter.action;
  if (action.phase != Phase::idle) {
    consider(action.phase == Phase::startup ? action.lands : action.ends);
  }
  if (fighter.stunned(fight.now)) consider(fighter.stun.span.ends);
  if (fighter.down) consider(fighter.down->ends);
  if (fighter.stance) consider(fighter.stance->span.ends);
  if (fighter.charge && !fighter.charge->full) consider(fight.charged_at(fighter));
  if (fighter.combo.hits > 0) consider(fighter.combo.lasts_until + kTick);
  if (fighter.attempt) consider(attempt_deadline(*fight.tuning, *fighter.attempt));
  if (fighter.pending && fighter.pending->not_before > fight.now) {
    consider(fighter.pending->not_before);
  }
  if (fight.quirk(fighter)) consider(next_quirk_moment(fight, fighter));
  if (fighter.is_companion()) consider(next_heal(fight, fighter));
  return next;
}

void run_out_timers(const Bout& bout, Fighter& fighter) {
  const Instant now = bout.now();
  if (fighter.action.phase == Phase::recovery && fighter.action.ends <= now) {
    fighter.action.phase = Phase::idle;
  }
  if (fighter.down && fighter.down->ends <= now) get_up(bout, fighter);
  if (fighter.stance && fighter.stance->span.ends <= now) leave_stance(bout, fighter);
  if (fighter.is_companion()) heal_if_due(bout, fighter);
  if (fighter.charge && !fighter.charge->full) complete_charge(bout, fighter);
  if (fighter.combo.hits > 0 && fighter.combo.lasts_until < now) end_combo(bout, fighter);
  if (fighter.attempt && attempt_deadline(bout.tuning(), *fighter.attempt) <= now) {
    settle_attempt(bout, fighter);
  }
}

bool has_orders_waiting(const Fighter& fighter) {
  return fighter.queue.count > 0 || fighter.pending || fighter.wants_swap;
}

// The dead pile up in an adventure, and must not slow it.
bool is_at_rest(const Fighter& fighter) {
  return !fighter.alive() && fighter.motion.review_at == kNever && fighter.motion.wish == Vec2{};
}

// Lets everyone respond to what has changed, and finds the next moment.
void follow_up(const Bout& bout) {
  Fight& fight = bout.fight;
  run_quirks(bout);
  for (Fighter& fighter : fight.fighters) {
    if (is_at_rest(fighter)) continue;
    if (has_orders_waiting(fighter)) carry_out_waiting(bout, fighter);
    steer(bout, fighter);
  }
  foresee_projectiles(fight);
  Instant next = fight.winner ? kNever : fight.turn.ends;
  for (const Fighter& fighter : fight.fighters)
    next = std::min(next, next_moment_of(fight, fighter));
  for (const Projectile& projectile : fight.projectiles) next = std::min(next, projectile.arrives);
  fight.next_moment = std::max(fight.now, next);
}

// Within one instant: quirks, timers, then blows in the fighters' order, then projectiles, then the
// turn.
void play_moment(const Bout& bout) {
  Fight& fight = bout.fight;
  run_quirks(bout);
  for (Fighter& fighter : fight.fighters) {
    if (fighter.alive()) run_out_timers(bout, fighter);
  }
  for (Fighter& fighter : fight.fighters) {
    if (fighter.action.phase == Phase::startup && fighter.action.lands <= fight.now) {
      take_effect(bout, fighter);
    }
  }
  land_projectiles(bout);
  if (fight.turn.ends <= fight.now) end_turn(bout);
  follow_up(bout);
}

// Plays what a change from outside has made due at once, so that the next one finds it done.
void absorb_change(const Bout& bout) {
  follow_up(bout);
  advance_to(bout.fight, bout.now(), bout.events);
}

void obey(const Bout& bout, Fighter& fighter, const Press& command) {
  press(bout, fighter, command);
}

void obey(const Bout& /*bout*/, Fighter& fighter, const Walk& command) {
  const bool too_long = dot(command.heading, command.heading) > 1;
  fighter.motion.heading = too_long ? direction(command.heading) : command.heading;
}

void obey(const Bout& bout, Fighter& fighter, const Aim& command) {
  const Fight& fight = bout.fight;
  const auto& target = command.target;
  if (!target || (fight.has(*target) && fight[*target].is_foe_of(fighter))) fighter.aim = target;
}

void obey(const Bout& /*bout*/, Fighter& fighter, const Swap& /*command*/) {
  fighter.wants_swap = fighter.setup.second_weapon && !fighter.wants_swap;
}

// Brings a fighter's state within its changed maxima, walls and body.
void refresh(const Fight& fight, Fighter& fighter) {
  if (fighter.alive()) change_vitals(fight, fighter, 0, 0);
  fighter.motion.review_at = fight.now;
}

}  // namespace

void advance_to(Fight& fight, Instant time, Events& events) {
  while (fight.next_moment <= time) {
    fight.now = fight.next_moment;
    play_moment({fight, events});
  }
  fight.now = std::max(fight.now, time);
}

void give(Fight& fight, const Order& order, Events& events) {
  advance_to(fight, fight.now, events);
  if (!fight.has(order.by) || !fight[order.by].alive()) return;
  const Bout bout{fight, events};
  std::visit([&](const auto& command) { obey(bout, fight[order.by], command); }, order.command);
  absorb_change(bout);
}

void retune(Fight& fight, SharedTuning tuning, Events& events) {
  advance_to(fight, fight.now, events);
  // The meter has drained at the old rate until now.
  for (Fighter& fighter : fight.fighters) add_to_meter(fight, fighter, 0);
  fight.tuning = std::move(tuning);
  fight.turn.ends = fight.turn.began + fight.tuning->stamina.turn;
  for (Fighter& fighter : fight.fighters) refresh(fight, fighter);
  absorb_change({fight, events});
}

void refit(Fight& fight, FighterId who, const FighterSetup& setup, Events& events) {
  advance_to(fight, fight.now, events);
  if (!fight.has(who)) return;
  Fighter& fighter = fight[who];
  const Bout bout{fight, events};
  const WeaponId old_weapon = fight.weapon_id(fighter);
  FighterSetup changed = setup;
  changed.unit = fighter.setup.unit;
  changed.side = fighter.setup.side;
  changed.aid = fighter.setup.aid;
  fighter.setup = changed;
  if (fight.weapon_id(fighter) != old_weapon) {
    fighter.queue.count = 0;
    end_combo(bout, fighter);
  }
  refresh(fight, fighter);
  absorb_change(bout);
}

void begin_wave(Fight& fight, const WaveBegan& wave, std::span<const Arrived> arrivals,
                Events& events) {
  const Bout bout{fight, events};
  const bool follows_another = fight.waves && fight.waves->number > 0;
  bout.emit(wave);
  note_wave(fight, wave);
  if (follows_another) {
    for (Fighter& fighter : fight.fighters) heal_between_waves(bout, fighter);
  }
  for (const Arrived& arrived : arrivals) {
    bout.emit(arrived);
    let_in(fight, arrived);
  }
  absorb_change(bout);
}

void begin_rest(Fight& fight, Events& events) {
  const Bout bout{fight, events};
  const AdventureRules& rules = fight.tuning->adventure;
  const RestBegan rest{rules.rest};
  bout.emit(rest);
  note_rest(fight, rest);
  for (Fighter& fighter : fight.fighters) {
    if (fighter.side() != Side::player) continue;
    change_and_announce(bout, fighter, VitalCause::rest,
                        whole_points(fight.max_hp(fighter), rules.rest_heal));
  }
}

void conclude(Fight& fight, Events& events) {
  for (Fighter& fighter : fight.fighters) settle_attempt({fight, events}, fighter);
}

}  // namespace plusone
