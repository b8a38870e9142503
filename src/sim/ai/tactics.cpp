#include "sim/ai/tactics.hpp"

#include <algorithm>
#include <limits>

#include "sim/combat/moves.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/state/quirks.hpp"

namespace plusone {
namespace {

// In metres: how much farther off a foe may be and still be as good a target.
double appeal(const Fight& fight, const Fighter& self, const PatternSpec& pattern,
              const Fighter& foe, bool taken) {
  const EnemyRules& rules = fight.tuning->enemies;
  double metres = -fight.distance(self, foe);
  if (foe.down) metres -= rules.preference;
  if (fight.stamina_share(foe) < rules.exhausted) metres += rules.preference;
  if (pattern.picks_off > 0) {
    metres += pattern.picks_off * (is_open_to_attack(fight, foe) ? 2 : 1 - fight.health_share(foe));
  }
  if (taken) metres -= rules.preference;
  if (self.aim == foe.id) metres += rules.preference / 2;
  return metres;
}

// The foe aimed at, or else any that is close: the better it is, the fewer others need a look.
const Fighter* foe_to_beat(const Fight& fight, const Fighter& self) {
  constexpr double kClose = 4;
  if (self.aim && fight[*self.aim].alive()) return &fight[*self.aim];
  for (const FighterId id : fight.near(fight.foes_of(self), fight.position(self), kClose)) {
    if (fight[id].is_foe_of(self)) return &fight[id];
  }
  return nullptr;
}

// No foe who is farther off than this can have the most appeal.
double farthest_rival(const Fight& fight, const Fighter& self, const PatternSpec& pattern) {
  const Fighter* foe = foe_to_beat(fight, self);
  if (foe == nullptr) return std::numeric_limits<double>::infinity();
  const bool taken = ally_in_combo(fight, self, foe->id) != nullptr;
  const double most_favour = fight.tuning->enemies.preference + 2 * pattern.picks_off;
  return std::max(fight.distance(self, *foe),
                  most_favour - appeal(fight, self, pattern, *foe, taken));
}

double mean_blow(const Fight& fight, const Fighter& self, WeaponId weapon, const Sighting& target) {
  const WeaponSpec& spec = fight.tuning->weapons[weapon];
  const int forged =
      weapon == fight.weapon_id(self) ? self.setup.weapon_bonus : self.setup.second_weapon_bonus;
  return (mean_of(spec.dice) + self.setup.damage_bonus + forged) *
         matchup(fight, spec, fight[target.id]);
}

int foes_caught(const Fight& fight, const Fighter& self, const Sighting& target, Move area) {
  const SkillSpec& spec = fight.tuning->skills[area];
  const Vec2 here = fight.position(self);
  if (spec.shape == StrikeShape::circle) {
    const double approach = std::max(0.0, target.distance - fight.weapon(self).reach);
    return foes_near(fight, self, here + direction(target.offset) * approach,
                     fight.reach(self, area));
  }
  // The other shapes are aimed, and catch roughly those who stand by the target.
  const double across = spec.shape == StrikeShape::cone ? fight.reach(self, area) : spec.width;
  return foes_near(fight, self, here + target.offset, across / 2);
}

template <class Suits>
std::optional<Move> stance_that(const Tuning& tuning, const UnitSpec& unit, BlowClass blow,
                                Suits suits) {
  return first_skill(tuning, unit,
                     [&](const SkillSpec& skill) { return suits(skill.against[blow]); });
}

}  // namespace

const Fighter* choose_target(const Fight& fight, const Fighter& self, const PatternSpec& pattern) {
  const Fighter* best = nullptr;
  double best_appeal = -std::numeric_limits<double>::infinity();
  const FighterSet& foes = fight.foes_of(self);
  if (const auto only = foes.sole_member())
    return fight[*only].is_foe_of(self) ? &fight[*only] : nullptr;
  for (const FighterId id :
       fight.roster.bodies.is_built()
           ? fight.near(foes, fight.position(self), farthest_rival(fight, self, pattern))
           : Nearby(foes)) {
    const Fighter& other = fight[id];
    if (!other.alive() || !other.is_foe_of(self)) continue;
    // An ally's combo only lowers the appeal, so it is looked up only for those who could win.
    double its = appeal(fight, self, pattern, other, false);
    if (its <= best_appeal) continue;
    if (ally_in_combo(fight, self, other.id) != nullptr)
      its = appeal(fight, self, pattern, other, true);
    if (its <= best_appeal) continue;
    best = &other;
    best_appeal = its;
  }
  return best;
}

const Fighter* neediest_ally(const Fight& fight, const Fighter& self) {
  const Fighter* neediest = nullptr;
  double least_health = fight.tuning->enemies.heal_below;
  for (const FighterId id : fight.roster.living) {
    const Fighter& other = fight[id];
    if (other.id == self.id || other.is_foe_of(self) || !other.standing()) continue;
    if (fight.health_share(other) >= least_health) continue;
    neediest = &other;
    least_health = fight.health_share(other);
  }
  return neediest;
}

std::optional<Move> choose_finisher(const Fight& fight, const Fighter& self, const Sighting& target,
                                    const AiProfile& profile) {
  const Tuning& tuning = *fight.tuning;
  const UnitSpec& unit = fight.unit(self);
  if (target.charge && !profile.hands && unit.best.charge_breaker) return unit.best.charge_breaker;
  const std::optional<Move> single = unit.best.main;
  const std::optional<Move> area = unit.best.area;
  if (single && area) {
    const int near = foes_caught(fight, self, target, *area);
    // The bot is after damage alone.
    const bool is_better = profile.hands
                               ? near * tuning.skills[*area].damage > tuning.skills[*single].damage
                               : near >= tuning.enemies.crowd;
    if (is_better) return area;
  }
  if (profile.hands || fight.health_share(self) > profile.low_health) return single;
  const auto guard = stance_that(tuning, unit, BlowClass::light, is_defended);
  return guard ? guard : single;
}

Move answer_to(const Tuning& tuning, const UnitSpec& unit, Move shown, bool foe_is_ranged,
               bool self_is_ranged) {
  const SkillSpec& its = tuning.skills[shown];
  if (shown == Move::attack) return Move::attack;
  if (its.strikes()) {
    const BlowClass blow = class_with(its, foe_is_ranged);
    const auto counters = [](StanceAnswer answer) { return answer == StanceAnswer::countered; };
    if (const auto guard = stance_that(tuning, unit, blow, is_defended)) return *guard;
    return stance_that(tuning, unit, blow, counters).value_or(Move::attack);
  }
  if (!its.is_stance() || self_is_ranged) return Move::attack;
  // One that needs no charge comes first.
  const auto breaks = [&](const SkillSpec& own) {
    const bool does = own.strikes() && its.against[class_with(own, false)] == StanceAnswer::breaks;
    return does ? std::optional(own.instant ? 1.0 : 0.0) : std::nullopt;
  };
  return best_skill(tuning, unit, breaks).value_or(Move::attack);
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

bool will_be_ready(const Fight& fight, const Fighter& self, Move skill, const Sighting& target,
                   Duration opens) {
  const Tuning& tuning = *fight.tuning;
  const WeaponSpec& weapon = fight.weapon(self);
  const int made = std::min(weapon.hits - 1, attacks_made(fight, self));
  const Duration until_window = time_to_finisher(tuning, weapon, made) + opens;
  const bool charged =
      fight.is_charged(self, skill) || (self.charge && self.charge->skill == skill &&
                                        fight.charged_at(self) <= fight.now + until_window);
  const int cost =
      stamina_to_finisher(weapon, made) + stamina_cost(fight, self, skill, Technique::extension);
  // An archer does not walk in for its chain.
  const bool reaches = !weapon.ranged || !tuning.skills[skill].strikes() ||
                       tuning.skills[skill].follows_weapon() ||
                       target.distance <= fight.reach(self, skill);
  return charged && reaches && fight.cooldown_left(self, skill) <= until_window &&
         self.can_pay(cost);
}

}  // namespace plusone
