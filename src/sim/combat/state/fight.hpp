// One fight as a copyable value, and the questions that can be asked of it. referee.hpp moves it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "sim/combat/state/fighter.hpp"
#include "sim/combat/state/roster.hpp"
#include "sim/rules/defense.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone {

// A blow on its way from an attacker to whoever it reaches.
struct Blow {
  FighterId by{};
  Move move{};
  Technique technique{};
  Delivery delivery{};
  Forced forced;
  bool tired{};
  // For an attack, how many of its chain came before it.
  int chain{};
  // Multiplies its damage, as a window's reward.
  double damage = 1;
};

struct Projectile {
  Blow blow;
  Vec2 from;
  Vec2 velocity;
  Span flight;
  // Whom it will reach and when, if everyone holds their course.
  std::optional<FighterId> victim;
  Instant arrives;
  // When the move that loosed it began.
  Instant drawn;

  Vec2 at(Instant time) const { return from + velocity * to_seconds(time - flight.began); }
};

// A stream for each purpose, so that changing one rule leaves the other dice as they were.
enum class Purpose : std::uint8_t { defense, critical, damage, location, wound, effect };
constexpr auto enum_names(Purpose /*tag*/) {
  return name_list("defense", "critical", "damage", "location", "wound", "effect");
}

// How far an adventure has come.
struct Waves {
  // Zero before the first; `total` + 1 is the boss.
  int number{};
  int total{};
  Instant began;
  // While one is still to come, a clear field does not end the fight. The boss waits for it.
  std::optional<Instant> next_due;
  std::optional<Span> rest;

  bool is_boss() const { return number > total; }
};

struct Fight {
  // The first fighter is the player. Those without a position start around it, face to face.
  Fight(SharedTuning shared, std::span<const FighterSetup> setups, std::uint64_t seed);

  SharedTuning tuning;
  Instant now;
  // The next moment at which the fight changes by itself, or kNever.
  Instant next_moment;
  // The referee changes one only through operator[], which tells the roster.
  std::vector<Fighter> fighters;
  Roster roster;
  std::vector<Projectile> projectiles;
  Span turn;
  // The farthest starting position on each axis: the floor grows to hold it.
  Vec2 farthest_start;
  std::optional<Side> winner;
  // Only in an adventure.
  std::optional<Waves> waves;
  EnumArray<Purpose, Random> dice;

  Fighter& operator[](FighterId id) {
    roster.touch(id);
    return fighters[static_cast<std::size_t>(id)];
  }
  const Fighter& operator[](FighterId id) const { return fighters[static_cast<std::size_t>(id)]; }
  bool has(FighterId id) const { return static_cast<std::size_t>(id) < fighters.size(); }
  const Fighter& player() const { return fighters.front(); }

  bool has_living(Side side) const;
  // With the other side's companions.
  const FighterSet& foes_of(const Fighter& fighter) const {
    return roster.living_on[opposite(fighter.side())];
  }
  // Those of a set whose centres may be within `range` of a place.
  Nearby near(const FighterSet& among, Vec2 centre, double range) const {
    return roster.bodies.near(among, now, centre, range);
  }
  // Those whose bodies may be.
  Nearby touching(const FighterSet& among, Vec2 centre, double range) const {
    return roster.bodies.touching(among, now, centre, range);
  }

  // Makes references to other fighters invalid.
  Fighter& add(const FighterSetup& setup);
  void set_tuning(SharedTuning shared);
  // From now on the fighter moves in this straight line.
  void send(Fighter& fighter, Vec2 from, Vec2 velocity);

  // What a fighter is.
  const UnitSpec& unit(const Fighter& fighter) const { return tuning->units[fighter.setup.unit]; }
  WeaponId weapon_id(const Fighter& fighter) const { return fighter.setup.weapon_in_hand(*tuning); }
  const WeaponSpec& weapon(const Fighter& fighter) const {
    return tuning->weapons[weapon_id(fighter)];
  }
  const QuirkSpec* quirk(const Fighter& fighter) const {
    const auto& id = unit(fighter).quirk;
    return id ? &tuning->quirks[*id] : nullptr;
  }
  const EffectSpec* effect(const Fighter& fighter) const {
    const auto& id = fighter.setup.armor_effect;
    return id ? &tuning->effects[*id] : nullptr;
  }
  Tier tier(const Fighter& fighter) const {
    return fighter.setup.ai.value_or(fighter.id == kPlayer ? Tier::none : unit(fighter).tier);
  }
  // That of its present phase.
  const PatternSpec& pattern(const Fighter& fighter) const {
    return tuning
        ->patterns[fighter.phase.value_or(fighter.setup.pattern.value_or(unit(fighter).pattern))];
  }
  Dice damage_dice(const Fighter& fighter) const;
  int max_hp(const Fighter& fighter) const;
  int max_stamina(const Fighter& fighter) const;
  Armor armor(const Fighter& fighter) const;
  ArmorClass armor_class(const Fighter& fighter) const;
  // With the effects of a head wound and of being exposed.
  double focus(const Fighter& fighter) const;
  double will(const Fighter& fighter) const;
  // Whether the move is among its unit's.
  bool knows(const Fighter& fighter, Move move) const { return has_skill(unit(fighter), move); }

  // How it is doing.
  double health_share(const Fighter& fighter) const;
  double stamina_share(const Fighter& fighter) const;
  int defense_penalty(const Fighter& fighter) const;
  // How it would defend itself if it were free.
  std::optional<Guard> guard(const Fighter& fighter, Delivery delivery) const;
  double meter(const Fighter& fighter) const;
  // In the part of a step that no blow can hit, or at least none of this class.
  bool is_invulnerable(const Fighter& fighter, std::optional<BlowClass> blow = {}) const;
  // In a startup that no stun interrupts.
  bool is_unstoppable(const Fighter& fighter) const {
    return fighter.action.phase == Phase::startup &&
           tuning->skills[fighter.action.move].unstoppable;
  }
  // Its blow was answered. That lasts through a stun that began in time, and so through its window.
  bool is_exposed(const Fighter& fighter) const {
    return now < fighter.exposed_until ||
           (now <= fighter.stun.span.ends && fighter.stun.span.began < fighter.exposed_until);
  }

  // Its skills.
  bool is_charged(const Fighter& fighter, Move skill) const;
  // The one that it holds, or else the one that it would extend a chain with.
  std::optional<Move> likely_skill(const Fighter& fighter) const;
  // From 0 to 1; zero for a skill that is not held.
  double charge_share(const Fighter& fighter, Move skill) const;
  // When the held skill will be full, if nothing stuns its owner.
  Instant charged_at(const Fighter& fighter) const;
  Duration cooldown_left(const Fighter& fighter, Move skill) const;

  // Where it is. The floor runs from -half_size() to half_size().
  Vec2 half_size() const;
  Vec2 position(const Fighter& fighter) const { return fighter.motion.at(now); }
  double distance(const Fighter& a, const Fighter& b) const {
    return length(position(b) - position(a));
  }
  Vec2 facing(const Fighter& fighter) const;
  // Centre to centre. An attack's is that of the hit after `earlier_hits`: by default the one that
  // is being swung, or else the next.
  double reach(const Fighter& fighter, Move move, int earlier_hits) const;
  double reach(const Fighter& fighter, Move move) const;
  bool in_reach(const Fighter& fighter, Move move, const Fighter& other) const {
    return other.standing() && distance(fighter, other) <= reach(fighter, move);
  }
  // The most hurt ally within the skill's range.
  const Fighter* patient_of(const Fighter& healer, Move skill) const;
  // The foe in focus: the one aimed at, else the combo's while in reach, else the nearest.
  const Fighter* target_of(const Fighter& fighter) const;
  // The living foe after the one in focus, for a key that goes through them.
  std::optional<FighterId> next_target(const Fighter& fighter) const;
};

// "player", "ally1", "enemy2": the names in scenarios, results and recordings.
std::string name_of(const Fighter& fighter);
std::vector<std::string> fighter_names(std::span<const FighterSetup> setups);

}  // namespace plusone
