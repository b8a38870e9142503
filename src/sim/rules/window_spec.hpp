// A timed window: a span of time in which a press earns a reward. declare_timed_windows.cpp
// explains each field.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "sim/rules/skill_spec.hpp"
#include "sim/rules/terms.hpp"

namespace plusone {

// The moment that a window's times count from.
enum class WindowAnchor : std::uint8_t { own_hit, hit_taken, incoming, fall, charged };
constexpr auto enum_names(WindowAnchor /*tag*/) {
  return name_list("own_hit", "hit_taken", "incoming", "fall", "charged");
}

// A stun or a fall follows these, and its length is their span.
constexpr bool has_span(WindowAnchor anchor) {
  return anchor != WindowAnchor::incoming && anchor != WindowAnchor::charged;
}

// The fighter is stunned or down from these on.
constexpr bool holds_fighter(WindowAnchor anchor) {
  return anchor == WindowAnchor::hit_taken || anchor == WindowAnchor::fall;
}

enum class EdgeMeasure : std::uint8_t { seconds, share };
constexpr auto enum_names(EdgeMeasure /*tag*/) {
  return name_list("seconds", "share");
}

// In order of strength: where one press hits several windows, the last of these counts.
enum class MakesMove : std::uint8_t { no, as_usual, at_once };
constexpr auto enum_names(MakesMove /*tag*/) {
  return name_list("no", "as_usual", "at_once");
}

// A kind of move, or from `one_move` on, each single move in the order of its id.
enum class MoveFilter : std::uint16_t { any, finisher, skill, one_move };
inline constexpr auto kMoveKinds = name_list("any", "finisher", "skill");

constexpr MoveFilter only(Move move) {
  return static_cast<MoveFilter>(static_cast<int>(MoveFilter::one_move) + static_cast<int>(move));
}

constexpr std::optional<Move> single_move(MoveFilter filter) {
  if (filter < MoveFilter::one_move) return std::nullopt;
  return static_cast<Move>(static_cast<int>(filter) - static_cast<int>(MoveFilter::one_move));
}

constexpr bool matches(MoveFilter filter, Move move, bool is_finisher = false) {
  if (filter == MoveFilter::finisher) return is_finisher;
  if (filter == MoveFilter::skill) return move != Move::attack;
  return filter == MoveFilter::any || filter == only(move);
}

// Who has a window: the player, everyone, whoever has the skill that it asks for, or from
// `one_unit` on, each unit in the order of its id.
enum class WindowOwner : std::uint16_t { player, everyone, owners, one_unit };
inline constexpr auto kOwnerKinds = name_list("player", "everyone", "owners");

constexpr std::optional<UnitId> single_unit(WindowOwner owner) {
  if (owner < WindowOwner::one_unit) return std::nullopt;
  return static_cast<UnitId>(static_cast<int>(owner) - static_cast<int>(WindowOwner::one_unit));
}

// In the window's measure. A weapon leaves empty those that it takes from the window.
struct WindowEdges {
  std::optional<double> start;
  std::optional<double> end;

  bool operator==(const WindowEdges&) const = default;
};

// A checked tuning has the anchor, both edges and the press.
struct WindowSpec {
  std::string name;
  std::string title;
  bool enabled{};
  WindowOwner who{};
  std::optional<WindowAnchor> anchor;
  MoveFilter on{};
  // Empty for all.
  std::vector<BlowClass> against;
  std::optional<WindowId> after;
  EdgeMeasure measure{};
  WindowEdges edges;
  Duration grace{};
  std::optional<MoveFilter> press;
  bool needs_charge{};
  int stamina{};

  MakesMove makes_move{};
  double damage{};
  bool stops_blow{};
  Duration stuns_attacker{};
  bool frees{};

  double enemy_chance{};

  bool is_against(BlowClass blow) const {
    return against.empty() || std::ranges::count(against, blow) > 0;
  }

  bool operator==(const WindowSpec&) const = default;
};

// These two come first in every table of windows. Their figures are those of `n_plus_one.*` and
// `n_plus_two.*`, which window_spec in window_edges.hpp fills in.
inline constexpr WindowId kNPlusOneWindow{0};
inline constexpr WindowId kNPlusTwoWindow{1};
inline constexpr std::size_t kStandardWindows = 2;
inline constexpr std::size_t kMostWindows = 32;
// The most that an edge may lie before its anchor, and the longest grace.
inline constexpr std::chrono::seconds kLongestLead{5};

constexpr bool is_declared(WindowId id) {
  return static_cast<std::size_t>(id) >= kStandardWindows;
}

}  // namespace plusone
