#include "sim/combat/skills.hpp"

#include <algorithm>

namespace plusone {
namespace {

bool has_someone_in_range(const Fight& fight, const Fighter& fighter, Move skill,
                          Technique technique, const Fighter* target) {
  if (is_stance(skill)) return true;
  if (skill == Move::heal) return fight.patient_of(fighter) != nullptr;
  if (skill != Move::lunge && !is_extension(technique)) return true;
  return target != nullptr && fight.in_reach(fighter, skill, *target);
}

}  // namespace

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
}

void lose_charge(const FightContext& context, Fighter& fighter) {
  if (!fighter.charge) return;
  context.emit(Charged{fighter.id, fighter.charge->skill, ChargeChange::lost});
  fighter.charge.reset();
  fighter.pending.reset();
}

int stamina_cost(const Fight& fight, const Fighter& fighter, Move move, Technique technique) {
  if (move == Move::attack) {
    return technique == Technique::n_plus_two ? 0 : fight.weapon(fighter).stamina;
  }
  const int surcharge = is_extension(technique) ? fight.tuning->n_plus_one.extra_stamina : 0;
  return fight.tuning->skills[move].stamina + surcharge;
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
