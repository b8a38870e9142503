#include "sim/combat/event_effects.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/state/strike_area.hpp"

namespace plusone {
namespace {

void go_limp(const Fight& fight, Fighter& fighter) {
  hold_stunned(fight, fighter, Duration::zero());
  fighter.action.phase = Phase::idle;
  fighter.meter = {};
}

void pay(const Fight& fight, Fighter& fighter, int stamina) {
  fighter.stamina_spent += stamina;
  change_vitals(fight, fighter, 0, -stamina);
}

void close_wounds(Fighter& fighter) {
  fighter.wounds = {};
  fighter.bleeding_turns = 0;
}

}  // namespace

void change_vitals(const Fight& fight, Fighter& fighter, int hp, int stamina) {
  const bool undying = fight.unit(fighter).practice || fighter.setup.assists.revives;
  const int most_stamina = fight.max_stamina(fighter);
  fighter.hp = std::clamp(fighter.hp + hp, undying ? 1 : 0, fight.max_hp(fighter));
  fighter.stamina = fighter.setup.assists.endless_stamina
                        ? most_stamina
                        : std::clamp(fighter.stamina + stamina, 0, most_stamina);
}

void take_up_move(const Fight& fight, Fighter& fighter, const MoveBegan& began) {
  fighter.motion.facing = began.facing;
  fighter.action = {.phase = Phase::startup,
                    .move = began.move,
                    .technique = began.technique,
                    .chain = began.chain,
                    .began = fight.now,
                    .lands = fight.now + began.startup,
                    .ends = fight.now + began.startup + began.recovery};
  pay(fight, fighter, began.stamina);
  if (began.move == Move::attack || began.technique == Technique::riposte) return;
  if (is_n_plus_one(began.technique)) {
    ++fighter.practice.by_skill[began.move];
    ++fighter.practice.with_weapon;
  }
  const SkillSpec& spec = fight.tuning->skills[began.move];
  const bool needed_no_charge = spec.instant || began.technique == Technique::timed;
  if (!needed_no_charge || (fighter.charge && fighter.charge->skill == began.move))
    fighter.charge.reset();
  fighter.ready_at[began.move] = fight.now + spec.cooldown;
}

void waste_reflex(const Fight& fight, Fighter& fighter, Move reflex) {
  if (fighter.ready_at[reflex] <= fight.now)
    fighter.ready_at[reflex] = fight.now + fight.tuning->skills[reflex].cooldown;
}

void aim_move(const Fight& fight, Fighter& fighter, const Fighter* target) {
  Action& action = fighter.action;
  if (target != nullptr) action.target = target->id;
  if (fight.tuning->skills[action.move].shape == StrikeShape::mark) {
    action.mark = place_to_mark(fight, fighter, target);
  }
}

void note_settled(Fight& fight, const WindowSettled& settled) {
  const Attempt& attempt = settled.attempt;
  Fighter& fighter = fight[attempt.by];
  const auto found = std::ranges::find_if(fighter.openings, [&](const Attempt& opening) {
    return opening.id == attempt.id && opening.began == attempt.began &&
           opening.target == attempt.target;
  });
  if (found != fighter.openings.end()) fighter.openings.erase(found);
  if (settled.stamina != 0) pay(fight, fighter, settled.stamina);
}

void take_damage(const Fight& fight, Fighter& target, const Hit& hit) {
  change_vitals(fight, target, -hit.damage, -hit.drain);
  // An extension uses the exposure up, once its own stun is over.
  if (is_extension(hit.technique))
    target.exposed_until = std::min(target.exposed_until, fight.now + kTick);
  target.hit_this_turn = true;
  target.last_struck_by = hit.by;
  target.wounds[hit.location] = std::max(target.wounds[hit.location], hit.wound);
  // A lesser wound does not open a worse one again.
  if (hit.location == Location::torso && hit.wound != Wound::none &&
      hit.wound == target.wounds[Location::torso]) {
    target.bleeding_turns = fight.tuning->wounds.bleeding_turns;
  }
}

void hold_stunned(const Fight& fight, Fighter& target, Duration stun) {
  const Instant ends = fight.now + stun;
  target.motion.facing = fight.facing(target);
  target.meter = {fight.meter(target), ends};
  if (target.charge) {
    target.charge->banked = target.charge->progress(fight.now);
    target.charge->since = ends;
  }
  target.stun.span = {fight.now, ends};
  if (target.action.phase == Phase::startup) target.action.phase = Phase::idle;
}

void add_to_meter(const Fight& fight, Fighter& target, double buildup) {
  target.meter = {fight.meter(target) + buildup, std::max(fight.now, target.stun.span.ends)};
}

void empty_practice_meter(Fighter& target) {
  if (target.setup.assists.meter_empties) target.meter.level = 0;
}

void lay_down(const Fight& fight, Fighter& fighter, Duration lying) {
  go_limp(fight, fighter);
  fighter.down = Span{fight.now, fight.now + lying};
  ++fighter.times_knocked_down;
}

void set_free(const Fight& fight, Fighter& fighter) {
  hold_stunned(fight, fighter, Duration::zero());
  fighter.down.reset();
  fighter.motion.driven_until = std::min(fighter.motion.driven_until, fight.now);
}

void lay_dead(const Fight& fight, Fighter& fighter) {
  go_limp(fight, fighter);
  fighter.died = fight.now;
}

void make_whole(const Fight& fight, Fighter& fighter) {
  fighter.hp = fight.max_hp(fighter);
  fighter.phase.reset();
  close_wounds(fighter);
}

void swap_weapons(const Fight& fight, Fighter& fighter) {
  FighterSetup& setup = fighter.setup;
  if (!setup.second_weapon) return;
  setup.weapon = std::exchange(setup.second_weapon, fight.weapon_id(fighter));
  std::swap(setup.mastery, setup.second_mastery);
  std::swap(setup.weapon_bonus, setup.second_weapon_bonus);
  std::swap(fighter.practice.with_weapon, fighter.practice.with_second_weapon);
}

void let_in(Fight& fight, const Arrived& arrived) {
  fight.add({.unit = arrived.unit,
             .side = arrived.side,
             .max_hp = arrived.max_hp,
             .damage_bonus = arrived.damage_bonus,
             .position = arrived.position,
             .ai = arrived.ai});
}

void note_quirk(const Fight& fight, Fighter& boss, const QuirkFired& fired) {
  boss.quirk.warned = ++boss.quirk.fired;
  boss.quirk.active = Span{fight.now, fired.lasts ? fight.now + *fired.lasts : kNever};
  boss.quirk.weakness = fired.weakness;
}

void note_wave(Fight& fight, const WaveBegan& wave) {
  fight.waves = Waves{.number = wave.number, .total = wave.waves, .began = fight.now};
  if (wave.next_in) fight.waves->next_due = fight.now + *wave.next_in;
  for (const Fighter& each : fight.fighters) {
    if (each.side() != Side::player) continue;
    Fighter& fighter = fight[each.id];
    close_wounds(fighter);
    fighter.effect = {.hasted_until = fighter.effect.hasted_until};
  }
}

void note_rest(Fight& fight, const RestBegan& rest) {
  if (!fight.waves) return;
  fight.waves->rest = Span{fight.now, fight.now + rest.lasts};
  fight.waves->next_due = fight.now + rest.lasts;
}

}  // namespace plusone
