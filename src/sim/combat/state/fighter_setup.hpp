#pragma once

#include <optional>

#include "base/geometry.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone {

enum class Side : std::uint8_t { player, enemy };
constexpr auto enum_names(Side /*tag*/) {
  return name_list("player", "enemy");
}

constexpr Side opposite(Side side) {
  return side == Side::player ? Side::enemy : Side::player;
}

// Practice aids. None is on outside the dojo.
struct Assists {
  bool endless_stamina = false;
  // Every skill counts as charged and off cooldown.
  bool skills_ready = false;
  bool always_critical = false;
  // This fighter's knockdown meter empties after each attempt on it, and before each new chain.
  bool meter_empties = false;
  // Keeps 1 HP, and is made whole again at the end of that turn.
  bool revives = false;

  bool operator==(const Assists&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("endless_stamina", self.endless_stamina);
    visit("skills_ready", self.skills_ready);
    visit("always_critical", self.always_critical);
    visit("meter_empties", self.meter_empties);
    visit("revives", self.revives);
  }
};

// What a companion does for the player. A companion stands outside the fight: nobody can strike or
// block it, and its side is lost without the others. Parts of a point add up over time.
struct Aid {
  // Of each blow, which does nothing else. With none, it does not fight.
  double damage{};
  // Given to the player at a fixed interval.
  double heal{};

  bool operator==(const Aid&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("damage", self.damage);
    visit("heal", self.heal);
  }
};

// A unit and how this fighter differs from it. What is left empty follows the unit, also through
// tuning edits.
struct FighterSetup {
  UnitId unit{};
  Side side = Side::enemy;
  std::optional<WeaponId> weapon;
  // Carried, to swap to.
  std::optional<WeaponId> second_weapon;
  int level = 1;
  std::optional<int> max_hp;
  // Added to the dice of each blow.
  int damage_bonus = 0;
  std::optional<EffectId> armor_effect;
  // Values at the start. One above the unit's also raises the maximum.
  std::optional<int> hp;
  std::optional<int> stamina;
  std::optional<double> focus;
  std::optional<double> will;
  std::optional<double> strength;
  std::optional<double> critical;
  EnumArray<Location, std::optional<int>> armor;
  std::optional<Move> charged;
  PerMove<int> ranks{kLowestRank};
  int mastery = kLowestRank;
  int second_mastery = kLowestRank;
  std::optional<Vec2> position;
  // The player is computer-driven only if this names a tier; others default to their unit's.
  std::optional<Tier> ai;
  std::optional<PatternId> pattern;
  Assists assists;
  // Added to the dice while that weapon is in hand.
  int weapon_bonus = 0;
  int second_weapon_bonus = 0;
  // Makes an ally a companion.
  std::optional<Aid> aid;
  // Makes it a sparring partner, who keeps opening this window for the player.
  std::optional<WindowId> spars_for;

  bool operator==(const FighterSetup&) const = default;
  WeaponId weapon_in_hand(const Tuning& tuning) const {
    return weapon.value_or(tuning.units[unit].weapon);
  }
  bool names_a_tier() const { return ai.value_or(Tier::none) != Tier::none; }
};

}  // namespace plusone
