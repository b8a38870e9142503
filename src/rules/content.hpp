// The entries of the content tables in assets/. declare_content.cpp explains each field.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/dice.hpp"
#include "rules/terms.hpp"
#include "rules/time.hpp"

namespace plusone {

struct WeaponSpec {
  std::string name;
  std::string title;
  std::string look;
  bool playable{};
  SpeedClass speed_class{};
  Duration stun{};
  double knockdown_rate{};
  int hits{};
  Duration hit_to_hit{};
  int stamina{};
  Dice dice;
  int pierces{};
  double reach{};
  bool ranged{};
};

struct SkillSpec {
  std::string title;
  Duration charge{};
  Duration startup{};
  int stamina{};
  Duration cooldown{};
  double damage{};
  Duration stun{};
  Duration recovery{};
  double range{};
  Duration lasts{};
  double walk_speed{};
};

struct UnitSpec {
  std::string name;
  std::string title;
  std::string look;
  int hp{};
  int stamina{};
  Armor armor;
  int dodge{};
  int block{};
  int parry{};
  WeaponId weapon{};
  std::optional<Dice> dice;
  double focus{};
  double will{};
  double strength{};
  double critical{};
  double speed{};
  double radius{};
  int heals{};
  Tier tier{};
  PatternId pattern{};
  bool boss{};
  bool practice{};
};

// How a computer-driven fighter likes to fight.
struct PatternSpec {
  std::string name;
  std::vector<Move> moves;
  double spacing{};
  double circling{};
  Duration pause{};
  Duration telegraph{};
  bool follows_up{};
  double answers{};
  double tired{};
  double rested{};
};

// Entries keep their ids for good: a table only ever grows at its end.
template <class Id, class Spec>
struct Table {
  std::vector<Spec> entries;

  const Spec& operator[](Id id) const { return entries[static_cast<std::size_t>(id)]; }

  std::optional<Id> find(std::string_view name) const {
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i].name == name) return static_cast<Id>(i);
    }
    return std::nullopt;
  }

  std::vector<Id> ids() const {
    std::vector<Id> result;
    result.reserve(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) result.push_back(static_cast<Id>(i));
    return result;
  }

  std::vector<std::string> names() const {
    std::vector<std::string> result;
    result.reserve(entries.size());
    for (const Spec& entry : entries) result.push_back(entry.name);
    return result;
  }
};

// Entries that the program itself refers to, so every content has them.
inline constexpr std::string_view kHeroUnit = "hero";
inline constexpr std::string_view kDummyUnit = "dummy";
inline constexpr std::string_view kGuardPattern = "guard";

}  // namespace plusone
