// The game's vocabulary. The names are those of files and flags, so they never change.
#pragma once

#include <array>
#include <cstdint>

#include "base/enums.hpp"

namespace plusone {

// The attack or a skill: a position in Tuning::skills.
enum class Move : std::uint8_t { attack };
// The attack and the six skills that every content has.
inline constexpr std::size_t kStandardMoves = 7;
inline constexpr std::size_t kMostMoves = 200;

constexpr bool is_standard(Move move) {
  return static_cast<std::size_t>(move) < kStandardMoves;
}

enum class SpeedClass : std::uint8_t { very_slow, slow, normal, fast, very_fast };
constexpr auto enum_names(SpeedClass /*tag*/) {
  return name_list("very_slow", "slow", "normal", "fast", "very_fast");
}

// `extended` is a hit on any window: N+1 gave it its name.
enum class Verdict : std::uint8_t {
  n_plus_two,
  n_plus_two_half,
  no_window,
  early,
  late,
  not_charged,
  cooldown,
  no_stamina,
  out_of_range,
  extended,
  no_press
};
constexpr auto enum_names(Verdict /*tag*/) {
  return name_list("n_plus_two", "n_plus_two_half", "no_window", "early", "late", "not_charged",
                   "cooldown", "no_stamina", "out_of_range", "extended", "no_press");
}
constexpr bool is_success(Verdict verdict) {
  return verdict == Verdict::extended || verdict == Verdict::n_plus_two;
}

// As the results of a window name it.
constexpr std::string_view timing_name(Verdict verdict) {
  return is_success(verdict) ? "hit" : name_of(verdict);
}

enum class Cue : std::uint8_t { green, yellow, red };
constexpr auto enum_names(Cue /*tag*/) {
  return name_list("green", "yellow", "red");
}

enum class Location : std::uint8_t { head, torso, arms, legs };
constexpr auto enum_names(Location /*tag*/) {
  return name_list("head", "torso", "arms", "legs");
}

// In order of severity.
enum class Wound : std::uint8_t { none, minor, moderate, severe };
constexpr auto enum_names(Wound /*tag*/) {
  return name_list("none", "minor", "moderate", "severe");
}

enum class ArmorClass : std::uint8_t { unarmored, light, medium, heavy };
constexpr auto enum_names(ArmorClass /*tag*/) {
  return name_list("unarmored", "light", "medium", "heavy");
}

enum class Outcome : std::uint8_t {
  landed,
  dodge,
  block,
  parry,
  defended,
  countered,
  immune,
  guarded
};
constexpr auto enum_names(Outcome /*tag*/) {
  return name_list("landed", "dodge", "block", "parry", "defended", "countered", "immune",
                   "guarded");
}

// How well a computer-driven fighter plays. With `none` it stands still.
enum class Tier : std::uint8_t { none, novice, intermediate, expert, boss };
constexpr auto enum_names(Tier /*tag*/) {
  return name_list("none", "novice", "intermediate", "expert", "boss");
}

// What a weapon counts as against families and bosses.
enum class WeaponKind : std::uint8_t { none, spear, sword, bow, crossbow, wand };
constexpr auto enum_names(WeaponKind /*tag*/) {
  return name_list("none", "spear", "sword", "bow", "crossbow", "wand");
}

enum class Family : std::uint8_t { none, slimes, insects, beasts, flying, crawlers, plants };
constexpr auto enum_names(Family /*tag*/) {
  return name_list("none", "slimes", "insects", "beasts", "flying", "crawlers", "plants");
}

enum class Length : std::uint8_t { short_route, medium_route, long_route };
constexpr auto enum_names(Length /*tag*/) {
  return name_list("short", "medium", "long");
}

enum class Rating : std::uint8_t { minimal, low, medium, high, extreme };
constexpr auto enum_names(Rating /*tag*/) {
  return name_list("minimal", "low", "medium", "high", "extreme");
}

// Positions in the content tables of a Tuning.
enum class WeaponId : std::uint16_t {};
enum class UnitId : std::uint16_t {};
enum class PatternId : std::uint16_t {};
enum class QuirkId : std::uint16_t {};
enum class EffectId : std::uint16_t {};
enum class RouteId : std::uint16_t {};
enum class WindowId : std::uint16_t {};

using Armor = EnumArray<Location, int>;
using Wounds = EnumArray<Location, Wound>;

// A skill's rank and a weapon's mastery count down from no bonus to the full one.
inline constexpr int kLowestRank = 9;
inline constexpr int kHighestRank = 1;

// The longest chain that a weapon may have.
inline constexpr int kLongestChain = 8;

// Defense and wounds are rolled on a d100.
inline constexpr int kPercentDie = 100;

}  // namespace plusone
