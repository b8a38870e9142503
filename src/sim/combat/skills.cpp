#include "sim/combat/skills.hpp"

#include <algorithm>

#include "sim/combat/moves.hpp"
#include "sim/combat/timed_windows.hpp"

namespace plusone {

void start_charge(const FightContext& context, Fighter& fighter, Move skill) {
  if (fighter.charge && fighter.charge->skill == skill) return;
  fighter.pending.reset();
  fighter.charge = Charge{.skill = skill,
                          .began = context.now(),
                          .since = std::max(context.now(), fighter.stun.span.ends)};
  context.emit(Charged{fighter.id, skill, ChargeChange::began});
}

void complete_charge(const FightContext& context, Fighter& fighter) {
  if (!fighter.charge || fighter.charge->full || context.fight.charged_at(fighter) > context.now())
    return;
  fighter.charge->full = true;
  context.emit(Charged{fighter.id, fighter.charge->skill, ChargeChange::ready});
  if (declared_windows(context.tuning()).empty()) return;
  open_windows(context, fighter, charge_anchoring(context.fight, fighter));
}

void lose_charge(const FightContext& context, Fighter& fighter) {
  if (!fighter.charge) return;
  context.emit(Charged{fighter.id, fighter.charge->skill, ChargeChange::lost});
  fighter.charge.reset();
  fighter.pending.reset();
}

int stamina_cost(const Fight& fight, const Fighter& fighter, Move move, Technique technique) {
  if (move == Move::attack) {
    if (technique == Technique::n_plus_two) return 0;
    const WeaponSpec& weapon = fight.weapon(fighter);
    return overrides_of(weapon, place_in_chain(fight, fighter, technique))
        .stamina.value_or(weapon.stamina);
  }
  // An answer that is foreseen takes no effort, so a foe cannot wear a read down.
  if (fighter.reading.complete && fight.tuning->skills[move].reflex) return 0;
  const int surcharge = is_n_plus_one(technique) ? fight.tuning->n_plus_one.extra_stamina : 0;
  return fight.tuning->skills[move].stamina + surcharge;
}

bool has_someone_in_range(const Fight& fight, const Fighter& fighter, Move move,
                          Technique technique, const Fighter* target) {
  const SkillSpec& spec = fight.tuning->skills[move];
  if (!spec.strikes())
    return spec.heals != HealTarget::ally || fight.patient_of(fighter, move) != nullptr;
  if (spec.shape != StrikeShape::dash && !is_extension(technique)) return true;
  return target != nullptr && fight.in_reach(fighter, move, *target);
}

std::optional<Refusal> refusal_of(const Fight& fight, const Fighter& fighter, Move skill,
                                  Technique technique, const Fighter* target) {
  if (fight.cooldown_left(fighter, skill) > Duration::zero()) return Refusal::cooldown;
  if (!fighter.can_pay(stamina_cost(fight, fighter, skill, technique))) return Refusal::no_stamina;
  if (!has_someone_in_range(fight, fighter, skill, technique, target)) return Refusal::out_of_range;
  return std::nullopt;
}

void enter_stance(const FightContext& context, Fighter& fighter, Move skill) {
  fighter.stance =
      Stance{skill, {context.now(), context.now() + context.tuning().skills[skill].lasts}};
  context.emit(StanceChanged{fighter.id, skill});
}

void leave_stance(const FightContext& context, Fighter& fighter) {
  if (!fighter.stance) return;
  fighter.stance.reset();
  context.emit(StanceChanged{fighter.id, std::nullopt});
}

}  // namespace plusone
