#include "combat/turns.hpp"

#include <utility>

#include "combat/conditions.hpp"
#include "combat/toll.hpp"

namespace plusone {
namespace {

void recover(const Bout& bout, Fighter& fighter) {
  const StaminaRules& rules = bout.tuning().stamina;
  const bool was_hit = std::exchange(fighter.hit_this_turn, false);
  change_and_announce(bout, fighter, VitalCause::recovery, 0,
                      was_hit ? rules.recovery_hit : rules.recovery_unhit);
}

void bleed(const Bout& bout, Fighter& fighter) {
  if (fighter.bleeding_turns == 0) return;
  --fighter.bleeding_turns;
  const int lost = bout.tuning().wounds.bleeding[fighter.wounds[Location::torso]];
  hurt(bout, fighter, VitalCause::bleeding, lost);
}

void revive(const Bout& bout, Fighter& fighter) {
  const int missing = bout.fight.max_hp(fighter) - fighter.hp;
  if (!fighter.setup.assists.revives || fighter.hp > 1 || missing == 0) return;
  make_whole(bout.fight, fighter);
  bout.emit(VitalsChanged{fighter.id, VitalCause::revived, missing, 0});
}

}  // namespace

void end_turn(const Bout& bout) {
  Fight& fight = bout.fight;
  for (Fighter& fighter : fight.fighters) {
    if (!fighter.alive() || fight.winner) continue;
    recover(bout, fighter);
    bleed(bout, fighter);
    revive(bout, fighter);
  }
  fight.turn = {fight.now, fight.now + bout.tuning().stamina.turn};
}

}  // namespace plusone
