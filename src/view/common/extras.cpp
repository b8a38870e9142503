#include "view/common/extras.hpp"

#include "sim/combat/state/openings.hpp"

namespace plusone::view {
namespace {

constexpr int kMostWithoutExtras = 30;
// In metres. Those who stand this near to the player are never extras.
constexpr double kPlayersCircle = 0.9;

bool is_crowded(const Fight& fight) {
  int living = 0;
  for (const FighterId id : fight.roster.living) {
    if (fight[id].alive() && ++living > kMostWithoutExtras) return true;
  }
  return false;
}

bool goes_for_player(const Fight& fight, const Fighter& fighter) {
  const bool is_busy = fighter.action.phase != Phase::idle || fighter.combo.hits > 0;
  return (is_busy && fighter.action.target == kPlayer) ||
         is_coming_at(fight, fighter, fight.player());
}

}  // namespace

Extras::Extras(const Fight& fight)
    : fight_(fight),
      is_crowd_(is_crowded(fight)),
      in_focus_(is_crowd_ ? fight.target_of(fight.player()) : nullptr) {}

bool Extras::has(const Fighter& fighter) const {
  return is_crowd_ && &fighter != in_focus_ && !fight_.unit(fighter).boss &&
         fight_.distance(fighter, fight_.player()) > kPlayersCircle &&
         !goes_for_player(fight_, fighter);
}

bool Extras::has(const Event& event) const {
  if (const Hit* hit = event.as<Hit>()) return has(fight_[hit->by]) && has(fight_[hit->target]);
  if (const Attempt* attempt = attempt_settled_by(event))
    return has(fight_[attempt->by]) && has(fight_[attempt->target]);
  if (const auto* move = event.as<MoveBegan>()) return has(fight_[move->by]);
  if (const auto* charge = event.as<Charged>()) return has(fight_[charge->who]);
  if (const auto* vitals = event.as<VitalsChanged>()) return has(fight_[vitals->who]);
  const auto* change = event.as<ConditionChanged>();
  return change != nullptr && has(fight_[change->who]);
}

}  // namespace plusone::view
