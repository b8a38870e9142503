#include "sim/combat/turns.hpp"

#include <utility>

#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"

namespace plusone {
namespace {

void recover(const FightContext& context, Fighter& fighter) {
  const StaminaRules& rules = context.tuning().stamina;
  const bool was_hit = std::exchange(fighter.hit_this_turn, false);
  change_and_announce(context, fighter, VitalCause::recovery, 0,
                      was_hit ? rules.recovery_hit : rules.recovery_unhit);
}

void bleed(const FightContext& context, Fighter& fighter) {
  if (fighter.bleeding_turns == 0) return;
  --fighter.bleeding_turns;
  const int lost = context.tuning().wounds.bleeding[fighter.wounds[Location::torso]];
  hurt(context, fighter, VitalCause::bleeding, lost);
}

void revive(const FightContext& context, Fighter& fighter) {
  const int missing = context.fight.max_hp(fighter) - fighter.hp;
  if (!fighter.setup.assists.revives || fighter.hp > 1 || missing == 0) return;
  make_whole(context.fight, fighter);
  context.emit(VitalsChanged{fighter.id, VitalCause::revived, missing, 0});
}

}  // namespace

void end_turn(const FightContext& context) {
  Fight& fight = context.fight;
  for (const FighterId id : fight.roster.living) {
    Fighter& fighter = fight[id];
    if (!fighter.alive() || fight.winner) continue;
    recover(context, fighter);
    bleed(context, fighter);
    revive(context, fighter);
  }
  fight.turn = {fight.now, fight.now + context.tuning().stamina.turn};
}

}  // namespace plusone
