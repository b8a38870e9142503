#include "sim/combat/referee.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/combos.hpp"
#include "sim/combat/companions.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/motion.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/presses.hpp"
#include "sim/combat/projectiles.hpp"
#include "sim/combat/quirk_firing.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/timed_windows.hpp"
#include "sim/combat/turns.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

Instant next_moment_of(const Fight& fight, const Fighter& fighter) {
  Instant next = fighter.motion.review_at;
  if (!fighter.alive()) return next;
  const auto consider = [&](Instant moment) { next = std::min(next, moment); };
  const Action& action = fighter.action;
  if (action.phase != Phase::idle) {
    consider(action.phase == Phase::startup ? action.commits.value_or(action.lands) : action.ends);
  }
  if (fighter.stunned(fight.now)) consider(fighter.stun.span.ends);
  if (fighter.down) consider(fighter.down->ends);
  if (fighter.stance) consider(fighter.stance->span.ends);
  if (fighter.charge && !fighter.charge->full) consider(fight.charged_at(fighter));
  if (fighter.combo.hits > 0) consider(fighter.combo.lasts_until + kTick);
  if (fighter.attempt) consider(attempt_deadline(*fight.tuning, *fighter.attempt));
  if (!fighter.openings.empty()) consider(openings_deadline(*fight.tuning, fighter));
  if (fighter.earned) consider(fight.now);
  if (fighter.pending && fighter.pending->not_before > fight.now) {
    consider(fighter.pending->not_before);
  }
  if (fight.quirk(fighter)) consider(next_quirk_moment(fight, fighter));
  if (fighter.is_companion()) consider(next_heal(fight, fighter));
  return next;
}

void run_out_timers(const FightContext& context, Fighter& fighter) {
  const Instant now = context.now();
  if (fighter.action.phase == Phase::recovery && fighter.action.ends <= now) {
    fighter.action.phase = Phase::idle;
  }
  if (fighter.action.phase == Phase::startup && fighter.action.commits.value_or(kNever) <= now)
    commit_to_move(context, fighter);
  if (fighter.down && fighter.down->ends <= now) get_up(context, fighter);
  if (fighter.stance && fighter.stance->span.ends <= now) leave_stance(context, fighter);
  if (fighter.is_companion()) heal_if_due(context, fighter);
  if (fighter.charge && !fighter.charge->full) complete_charge(context, fighter);
  if (fighter.combo.hits > 0 && fighter.combo.lasts_until < now) end_combo(context, fighter);
  if (fighter.attempt && attempt_deadline(context.tuning(), *fighter.attempt) <= now) {
    settle_attempt(context, fighter);
  }
  if (!fighter.openings.empty()) close_openings(context, fighter, now);
  if (fighter.earned) {
    const EarnedMove earned = *std::exchange(fighter.earned, std::nullopt);
    if (fighter.standing()) make_earned_move(context, fighter, earned);
  }
}

bool has_orders_waiting(const Fighter& fighter) {
  return fighter.queue.count > 0 || fighter.pending || fighter.wants_swap;
}

// Lets those who have changed respond to it, and finds the next moment.
void follow_up(const FightContext& context) {
  Fight& fight = context.fight;
  Roster& roster = fight.roster;
  run_quirks(context);
  roster.bodies.keep_up(fight);
  for (const FighterId id : roster.touched) {
    Fighter& fighter = fight[id];
    if (has_orders_waiting(fighter)) carry_out_waiting(context, fighter);
    steer(context, fighter);
  }
  foresee_projectiles(fight);
  for (const FighterId id : roster.touched)
    roster.file(context.look_at(id), next_moment_of(fight, context.look_at(id)));
  Instant next = std::min(roster.moments.earliest(), fight.winner ? kNever : fight.turn.ends);
  for (const Projectile& projectile : fight.projectiles) next = std::min(next, projectile.arrives);
  fight.next_moment = std::max(fight.now, next);
}

// Within one instant: quirks, timers, then blows in the fighters' order, then projectiles, then the
// turn.
void play_moment(const FightContext& context) {
  Fight& fight = context.fight;
  fight.roster.moments.move_those_due(fight.now, fight.roster.touched);
  run_quirks(context);
  for (const FighterId id : fight.roster.touched) {
    if (context.look_at(id).alive()) run_out_timers(context, fight[id]);
  }
  for (const FighterId id : fight.roster.touched) {
    const Action& action = context.look_at(id).action;
    if (action.phase == Phase::startup && action.lands <= fight.now)
      take_effect(context, fight[id]);
  }
  land_projectiles(context);
  if (fight.turn.ends <= fight.now) end_turn(context);
  follow_up(context);
}

// Plays what a change from outside has made due at once, so that the next one finds it done.
void absorb_change(const FightContext& context) {
  follow_up(context);
  advance_to(context.fight, context.now(), context.events);
}

void obey(const FightContext& context, Fighter& fighter, const Press& command) {
  press(context, fighter, command);
}

void obey(const FightContext& /*context*/, Fighter& fighter, const Walk& command) {
  const bool too_long = dot(command.heading, command.heading) > 1;
  fighter.motion.heading = too_long ? direction(command.heading) : command.heading;
}

void obey(const FightContext& context, Fighter& fighter, const Aim& command) {
  const Fight& fight = context.fight;
  const auto& target = command.target;
  if (!target || (fight.has(*target) && fight[*target].is_foe_of(fighter))) fighter.aim = target;
}

void obey(const FightContext& /*context*/, Fighter& fighter, const Swap& /*command*/) {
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
  const FightContext context{fight, events};
  std::visit([&](const auto& command) { obey(context, fight[order.by], command); }, order.command);
  absorb_change(context);
}

void foretell(Fight& fight, const Order& order, Instant at) {
  const auto* press = std::get_if<Press>(&order.command);
  if (press == nullptr || !fight.has(order.by) || !fight[order.by].alive()) return;
  Fighter& fighter = fight[order.by];
  if (can_use(fight.unit(fighter), fight.tuning->skills[press->move]))
    remember_press(fight, fighter, *press, at);
}

void retune(Fight& fight, SharedTuning tuning, Events& events) {
  advance_to(fight, fight.now, events);
  // The meter has drained at the old rate until now.
  for (const Fighter& fighter : fight.fighters) add_to_meter(fight, fight[fighter.id], 0);
  fight.set_tuning(std::move(tuning));
  fight.turn.ends = fight.turn.began + fight.tuning->stamina.turn;
  for (const Fighter& fighter : fight.fighters) refresh(fight, fight[fighter.id]);
  absorb_change({fight, events});
}

void refit(Fight& fight, FighterId who, const FighterSetup& setup, Events& events) {
  advance_to(fight, fight.now, events);
  if (!fight.has(who)) return;
  Fighter& fighter = fight[who];
  const FightContext context{fight, events};
  const WeaponId old_weapon = fight.weapon_id(fighter);
  FighterSetup changed = setup;
  changed.unit = fighter.setup.unit;
  changed.side = fighter.setup.side;
  changed.aid = fighter.setup.aid;
  if (changed.pattern != fighter.setup.pattern) fighter.phase.reset();
  fighter.setup = changed;
  if (fight.weapon_id(fighter) != old_weapon) {
    fighter.queue.count = 0;
    end_combo(context, fighter);
  }
  refresh(fight, fighter);
  absorb_change(context);
}

void begin_wave(Fight& fight, const WaveBegan& wave, std::span<const Arrived> arrivals,
                Events& events) {
  const FightContext context{fight, events};
  const bool follows_another = fight.waves && fight.waves->number > 0;
  context.emit(wave);
  note_wave(fight, wave);
  if (follows_another) {
    for (const FighterId id : fight.roster.living) heal_between_waves(context, fight[id]);
  }
  for (const Arrived& arrived : arrivals) {
    context.emit(arrived);
    let_in(fight, arrived);
  }
  absorb_change(context);
}

void begin_rest(Fight& fight, Events& events) {
  const FightContext context{fight, events};
  const AdventureRules& rules = fight.tuning->adventure;
  const RestBegan rest{rules.rest};
  context.emit(rest);
  note_rest(fight, rest);
  for (const FighterId id : fight.roster.living_on[Side::player]) {
    change_and_announce(context, fight[id], VitalCause::rest,
                        whole_points(fight.max_hp(fight[id]), rules.rest_heal));
  }
}

void conclude(Fight& fight, Events& events) {
  for (const Fighter& fighter : fight.fighters) {
    settle_attempt({fight, events}, fight[fighter.id]);
    close_openings({fight, events}, fight[fighter.id], kNever);
  }
}

}  // namespace plusone
