#include "sim/ai/tactics.hpp"

#include <algorithm>
#include <limits>

#include "sim/combat/moves.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/state/quirks.hpp"

namespace plusone {
namespace {

// In metres: how much farther off a foe may be and still be as good a target.
double appeal(const Fight& fight, const Fighter& self, const Fighter& foe, bool taken) {
  const EnemyRules& rules = fight.tuning->enemies;
  double metres = -fight.distance(self, foe);
  if (foe.down) metres -= rules.preference;
  if (fight.stamina_share(foe) < rules.exhausted) metres += rules.preference;
  if (taken) metres -= rules.preference;
  if (self.aim == foe.id) metres += rules.preference / 2;
  return metres;
}

double mean_blow(const Fight& fight, const Fighter& self, WeaponId weapon, const Sighting& target) {
  const WeaponSpec& spec = fight.tuning->weapons[weapon];
  const int forged =
      weapon == fight.weapon_id(self) ? self.setup.weapon_bonus : self.setup.second_weapon_bonus;
  return (mean_of(spec.dice) + self.setup.damage_bonus + forged) *
         matchup(fight, spec, fight[target.id]);
}

}  // namespace

const Fighter* choose_target(const Fight& fight, const Fighter& self) {
  const Fighter* best = nullptr;
  double best_appeal = -std::numeric_limits<double>::infinity();
  for (const Fighter& other : fight.fighters) {
    if (!other.alive() || !other.is_foe_of(self)) continue;
    // Finding an ally's combo means a look at everyone, so that is left for those who could win.
    if (appeal(fight, self, other, false) <= best_appeal) continue;
    const double its = appeal(fight, self, other, ally_in_combo(fight, self, other.id) != nullptr);
    if (its <= best_appeal) continue;
    best = &other;
    best_appeal = its;
  }
  return best;
}

const Fighter* neediest_ally(const Fight& fight, const Fighter& self) {
  const Fighter* neediest = nullptr;
  double least_health = fight.tuning->enemies.heal_below;
  for (const Fighter& other : fight.fighters) {
    if (other.id == self.id || other.is_foe_of(self) || !other.standing()) continue;
    if (fight.health_share(other) >= least_health) continue;
    neediest = &other;
    least_health = fight.health_share(other);
  }
  return neediest;
}

Move choose_finisher(const Fight& fight, const Fighter& self, const Sighting& target,
                     const AiProfile& profile) {
  if (target.charge && !profile.hands) return Move::smash;
  const double approach = std::max(0.0, target.distance - fight.weapon(self).reach);
  const Vec2 striking_place = fight.position(self) + direction(target.offset) * approach;
  const int near = foes_near(fight, self, striking_place);
  // The bot is after damage alone.
  const auto& skills = fight.tuning->skills;
  if (profile.hands)
    return near * skills[Move::windmill].damage > skills[Move::smash].damage ? Move::windmill
                                                                             : Move::smash;
  if (near >= fight.tuning->enemies.crowd) return Move::windmill;
  return fight.health_share(self) <= profile.low_health ? Move::defense : Move::smash;
}

Move answer_to(Move shown, const Sighting& foe, bool self_is_ranged) {
  switch (shown) {
    case Move::smash: return foe.ranged ? Move::defense : Move::counter;
    case Move::windmill:
    case Move::lunge: return Move::defense;
    case Move::defense: return self_is_ranged ? Move::attack : Move::smash;
    case Move::counter: return self_is_ranged ? Move::attack : Move::windmill;
    case Move::attack:
    case Move::heal: break;
  }
  return Move::attack;
}

bool is_worth_going_for(const std::optional<Window>& window, const AiProfile& profile) {
  return window && window->width() >= profile.narrowest_window;
}

bool falls_to_a_chain(const Fight& fight, const Fighter& self, const Sighting& target) {
  return target.hp <=
         mean_blow(fight, self, fight.weapon_id(self), target) * fight.weapon(self).hits;
}

bool should_swap(const Fight& fight, const Fighter& self, const Sighting& target) {
  // Enough that it does not swap back and forth between two equal weapons.
  constexpr double kClearlyMore = 1.1;
  if (!self.setup.second_weapon || self.combo.hits > 0 || self.wants_swap) return false;
  const auto for_its_stamina = [&](WeaponId weapon) {
    return mean_blow(fight, self, weapon, target) /
           std::max(1, fight.tuning->weapons[weapon].stamina);
  };
  return for_its_stamina(*self.setup.second_weapon) >
         for_its_stamina(fight.weapon_id(self)) * kClearlyMore;
}

bool will_be_ready(const Fight& fight, const Fighter& self, Move skill, const Sighting& target) {
  const Tuning& tuning = *fight.tuning;
  const WeaponSpec& weapon = fight.weapon(self);
  const int attacks = std::max(1, weapon.hits - attacks_made(fight, self));
  const Duration until_window = weapon.hit_to_hit * (attacks - 1) + attack_startup(tuning, weapon) +
                                scaled(target.stun, tuning.n_plus_one.start);
  const bool charged =
      fight.is_charged(self, skill) || (self.charge && self.charge->skill == skill &&
                                        fight.charged_at(self) <= fight.now + until_window);
  const int cost =
      attacks * weapon.stamina + stamina_cost(fight, self, skill, Technique::extension);
  const bool reaches = skill != Move::windmill || !weapon.ranged ||
                       target.distance <= fight.reach(self, Move::windmill);
  return charged && reaches && fight.cooldown_left(self, skill) <= until_window &&
         self.can_pay(cost);
}

}  // namespace plusone
