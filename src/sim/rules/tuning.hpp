// Every figure of the game, as the rules read it. declare_rules.cpp gives each its key, default,
// range and help; Tunables reads and writes them by key.
#pragma once

#include <array>
#include <memory>

#include "sim/rules/camp_rules.hpp"
#include "sim/rules/content.hpp"

namespace plusone {

// Names the rules as released. It would be raised if the same commands and tuning could give other
// events than in a release, which tests/pinned does not allow.
inline constexpr int kRulesVersion = 1;

struct StunRules {
  double focus_cap{};
  Duration immunity{};
  Duration longest{};

  bool operator==(const StunRules&) const = default;
};

struct CriticalRules {
  double chance{};
  double damage{};
  double stun{};

  bool operator==(const CriticalRules&) const = default;
};

struct ComboRules {
  Duration timeout{};
  Duration buffer{};
  double startup_share{};
  double tired_damage{};

  bool operator==(const ComboRules&) const = default;
};

struct NPlusOneRules {
  bool enabled{};
  double start{};
  double end{};
  Duration late_grace{};
  int extra_stamina{};
  bool resets_buildup{};
  double perfect_tolerance{};
  double perfect_bonus{};
  Duration rank_bonus{};
  Duration mastery_bonus{};

  bool operator==(const NPlusOneRules&) const = default;
};

struct NPlusTwoRules {
  bool enabled{};
  double first{};
  double second{};
  double tolerance{};

  bool operator==(const NPlusTwoRules&) const = default;
};

// The designer's own platform. Zero is exact.
struct TargetRules {
  double fps{};
  Duration lag{};

  bool operator==(const TargetRules&) const = default;
};

struct CueRules {
  Duration green{};
  Duration red{};

  bool operator==(const CueRules&) const = default;
};

struct KnockdownRules {
  // The last entry also serves every later hit.
  std::array<double, 4> buildup{};
  double strength_base{};
  double limit{};
  double drain{};
  Duration lying{};
  double throw_distance{};
  Duration throw_time{};

  bool operator==(const KnockdownRules&) const = default;
};

struct StanceRules {
  Duration defended_stun{};
  double broken_damage{};
  double boss_buildup{};

  bool operator==(const StanceRules&) const = default;
};

struct ExposureRules {
  double focus{};
  double damage{};

  bool operator==(const ExposureRules&) const = default;
};

struct StaminaBand {
  double from{};
  int penalty{};

  bool operator==(const StaminaBand&) const = default;
};

struct StaminaRules {
  Duration turn{};
  int recovery_unhit{};
  int recovery_hit{};
  // From the fullest down.
  std::array<StaminaBand, 4> bands{};
  int empty_penalty{};

  bool operator==(const StaminaRules&) const = default;
};

struct ArmorRules {
  EnumArray<ArmorClass, int> from;
  EnumArray<ArmorClass, int> dodge;
  double drain{};
  EnumArray<Location, int> hit_weight;

  bool operator==(const ArmorRules&) const = default;
};

struct DefenseRules {
  int cap{};
  int parry_below{};
  double behind{};

  bool operator==(const DefenseRules&) const = default;
};

struct WoundRow {
  int up_to{};
  // For light, solid and heavy damage.
  std::array<Wound, 3> wounds{};

  bool operator==(const WoundRow&) const = default;
};

struct WoundRules {
  std::array<WoundRow, 4> table{};
  int solid_damage{};
  int heavy_damage{};
  double threshold{};
  int moderate_excess{};
  int severe_excess{};
  EnumArray<Wound, int> skill;
  EnumArray<Wound, double> movement;
  EnumArray<Wound, int> bleeding;
  EnumArray<Wound, double> focus;
  int bleeding_turns{};

  bool operator==(const WoundRules&) const = default;
};

struct FieldRules {
  double width{};
  double depth{};
  double start_distance{};
  double line_up_distance{};
  double face_within{};
  Duration push_step{};
  double step_in{};
  double lunge_gap{};
  double projectile_speed{};

  bool operator==(const FieldRules&) const = default;
};

struct TierRules {
  double extension_chance{};
  Duration reaction{};
  Duration think{};
  double pause{};
  double answers{};
  double heeds{};
  double reads_after{};

  bool operator==(const TierRules&) const = default;
};

struct EnemyRules {
  Duration narrowest_window{};
  double low_health{};
  int crowd{};
  int attackers{};
  int attackers_on_exhausted{};
  double exhausted{};
  Duration longest_turn{};
  Duration breather{};
  double cuts_in{};
  double retreat{};
  double learning{};
  Duration longest_plan{};
  Duration patience{};
  double preference{};
  double threat_distance{};
  double waiting_distance{};
  double heal_below{};
  double read_chance{};
  Duration chase{};

  bool operator==(const EnemyRules&) const = default;
};

// The human-like bot's timing, where no other is given.
struct BotRules {
  Duration bias{};
  Duration spread{};
  Duration reaction{};
  Duration think{};
  Duration mash{};
  double heeds{};

  bool operator==(const BotRules&) const = default;
};

struct DojoRules {
  double chain_practice_will{};
  Duration sparring_rest{};
  Duration sparring_wind_up{};

  bool operator==(const DojoRules&) const = default;
};

struct WaveSpacing {
  Duration shortest{};
  Duration longest{};

  bool operator==(const WaveSpacing&) const = default;
};

struct AdventureRules {
  Duration first_wave{};
  EnumArray<Length, WaveSpacing> spacing;
  Duration rest{};
  double rest_heal{};
  double weak_damage{};
  double resisted_damage{};
  Duration warning{};
  double warning_health{};
  EnumArray<Rating, Armor> armor;
  int level_xp{};
  int rank_extensions{};
  int mastery_extensions{};

  bool operator==(const AdventureRules&) const = default;
};

struct Tuning {
  StunRules stun;
  CriticalRules critical;
  ComboRules combo;
  NPlusOneRules n_plus_one;
  NPlusTwoRules n_plus_two;
  TargetRules target;
  CueRules cue;
  KnockdownRules knockdown;
  StanceRules stances;
  ExposureRules exposed;
  StaminaRules stamina;
  ArmorRules armor;
  DefenseRules defense;
  WoundRules wounds;
  FieldRules field;
  EnumArray<Tier, TierRules> tiers;
  EnemyRules enemies;
  BotRules bot;
  DojoRules dojo;
  AdventureRules adventure;
  CampRules camp;

  // The first is the attack, whose figures are the weapon's.
  Table<Move, SkillSpec> skills = standard_moves();
  Table<WindowId, WindowSpec> windows = standard_windows();
  Table<WeaponId, WeaponSpec> weapons;
  Table<UnitId, UnitSpec> units;
  Table<PatternId, PatternSpec> patterns;
  EnumArray<Family, FamilySpec> families;
  Table<QuirkId, QuirkSpec> quirks;
  Table<EffectId, EffectSpec> effects;
  Table<RouteId, RouteSpec> routes;
};

// Calls `visit(name, table)` for each content table, the name being the first part of its keys.
template <class AnyTuning, class Visit>
void for_each_table(AnyTuning& tuning, Visit visit) {
  visit("weapons", tuning.weapons);
  visit("skills", tuning.skills);
  visit("windows", tuning.windows);
  visit("units", tuning.units);
  visit("patterns", tuning.patterns);
  visit("quirks", tuning.quirks);
  visit("effects", tuning.effects);
  visit("routes", tuning.routes);
}

// A tuning in use never changes, so fights, saved states and threads can share one.
using SharedTuning = std::shared_ptr<const Tuning>;

}  // namespace plusone
