// The entries of the content tables in assets/. declare_content.cpp explains each field.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"
#include "sim/rules/dice.hpp"
#include "sim/rules/per_move.hpp"
#include "sim/rules/skill_spec.hpp"
#include "sim/rules/window_spec.hpp"

namespace plusone {

// How one hit of a chain differs from its weapon. chain_hit in moveset.hpp joins the two.
struct HitOverrides {
  std::optional<Duration> startup;
  std::optional<Duration> recovery;
  std::optional<Duration> stun;
  std::optional<double> damage;
  std::optional<double> knockdown_rate;
  std::optional<double> reach;
  std::optional<int> stamina;

  bool operator==(const HitOverrides&) const = default;
};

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
  WeaponKind kind{};
  std::array<HitOverrides, kLongestChain> chain;
  // By window.
  std::vector<WindowEdges> windows = std::vector<WindowEdges>(kStandardWindows);

  const WindowEdges& own_edges(WindowId id) const { return windows[static_cast<std::size_t>(id)]; }

  bool operator==(const WeaponSpec&) const = default;
};

inline bool is_kind(const WeaponSpec& weapon, WeaponKind kind) {
  return kind != WeaponKind::none && weapon.kind == kind;
}

// A unit's skills for the purposes that its mind has at every thought.
struct BestSkills {
  // What it extends a chain with: on a single foe, on a crowd, and on a foe who is charging.
  std::optional<Move> main;
  std::optional<Move> area;
  std::optional<Move> charge_breaker;
  // For an ally.
  std::optional<Move> healing;

  bool operator==(const BestSkills&) const = default;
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
  // Empty for the usual ones; see has_skill.
  std::vector<Move> skills;
  std::vector<Move> more_skills;
  // By move: all that it has. These two are no tunables: note_known_moves works them out.
  std::bitset<kMostMoves> known;
  BestSkills best;
  Tier tier{};
  PatternId pattern{};
  bool boss{};
  bool practice{};
  Family family{};
  std::optional<QuirkId> quirk;
  int hp_per_level{};
  int xp{};

  bool operator==(const UnitSpec&) const = default;
};

// How a computer-driven fighter likes to fight.
struct PatternSpec {
  std::string name;
  std::string title;
  std::vector<Move> moves;
  std::optional<Move> far_move;
  double spacing{};
  double circling{};
  Duration pause{};
  Duration telegraph{};
  Duration wind_up{};
  double leap{};
  bool follows_up{};
  bool hits_back{};
  bool punishes{};
  bool patient{};
  double picks_off{};
  double answers{};
  double tired{};
  double rested{};
  // The phase that follows this one, from that share of health down.
  std::optional<PatternId> next;
  double until{};

  bool operator==(const PatternSpec&) const = default;
};

// When a quirk is active: from the start, from a level of health on, or now and again.
enum class Trigger : std::uint8_t { always, health, timer };
constexpr auto enum_names(Trigger /*tag*/) {
  return name_list("always", "health", "timer");
}

// A trigger and the parts that it sets off. A part left at its default does nothing.
struct QuirkSpec {
  std::string name;
  std::string title;
  std::string look;
  std::string description;
  std::string advice;

  Trigger trigger{};
  // A share of zero is not used.
  std::array<double, 2> health{};
  Duration first{};
  Duration every{};
  Duration lasts{};

  std::optional<UnitId> summons;
  int summon_count{};
  double summon_hp{};
  double damage_taken{};
  bool disarms{};
  int burn{};
  Duration burn_every{};
  std::vector<WeaponKind> weaknesses;
  Duration weakness_every{};
  double weakness_damage{};

  // What answers it. Only the weapon changes the quirk itself; the rest is advice.
  WeaponKind answer{};
  std::optional<EffectId> answer_effect;
  bool answer_heavy_armor{};

  double forecast_time{};
  double forecast_damage{};
  double forecast_hp_loss{};
  bool answer_lifts_forecast{};

  bool operator==(const QuirkSpec&) const = default;
};

// An armor's effect, made of parts in the same way.
struct EffectSpec {
  std::string name;
  std::string title;
  int drop_weight{};
  double reflect_chance{};
  double reflect_share{};
  double evade_chance{};
  double gold{};
  int wave_heal{};
  double burn{};
  Family resists{};
  double resistance{};
  double haste{};
  Duration haste_lasts{};
  int shielded_hits{};
  int kill_heal{};
  int kill_heal_cap{};

  bool operator==(const EffectSpec&) const = default;
};

struct RouteSpec {
  std::string name;
  std::string title;
  std::string look;
  EnumArray<Length, int> waves;
  int fewest{};
  int most{};
  std::vector<Family> families;
  Tier tier{};
  int damage_bonus{};
  UnitId boss{};
  EnumArray<Length, int> gold;
  int bounty{};
  int metal{};
  int wood{};
  int forge_level{};
  EnumArray<Rating, int> drops;

  bool operator==(const RouteSpec&) const = default;
};

struct FamilySpec {
  UnitId unit{};
  WeaponKind weak_to{};
  WeaponKind resists{};

  bool operator==(const FamilySpec&) const = default;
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

Table<Move, SkillSpec> standard_moves();
Table<WindowId, WindowSpec> standard_windows();

// Entries that the program itself refers to, so every content has them.
inline constexpr std::string_view kHeroUnit = "hero";
inline constexpr std::string_view kDummyUnit = "dummy";
inline constexpr std::string_view kGuardPattern = "guard";

}  // namespace plusone
