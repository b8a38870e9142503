// What a fighter can be told. Players, enemies, bots, scenarios and replays all use these.
//
// Commands and events list their members once, in `fields`. The digest and the recording format
// both follow from that list, so its names are part of the format.
#pragma once

#include <optional>
#include <variant>

#include "base/geometry.hpp"
#include "sim/rules/terms.hpp"

namespace plusone {

// A position in Fight::fighters. The dead keep theirs.
enum class FighterId : std::uint16_t {};
inline constexpr FighterId kPlayer{0};

// Fixes the dice of the hit that a press makes.
struct Forced {
  std::optional<bool> critical;
  std::optional<int> damage;
  std::optional<Location> location;
  std::optional<int> defense_roll;
  std::optional<int> wound_roll;

  bool operator==(const Forced&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("critical", self.critical);
    visit("damage", self.damage);
    visit("location", self.location);
    visit("defense_roll", self.defense_roll);
    visit("wound_roll", self.wound_roll);
  }
};

struct Press {
  static constexpr std::string_view kName = "press";
  Move move{};
  Forced forced;

  bool operator==(const Press&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("press", self.move);
    visit("force", self.forced);
  }
};

// Holds until the next Walk. A heading shorter than 1 is a slower walk; zero stops.
struct Walk {
  static constexpr std::string_view kName = "walk";
  Vec2 heading;

  bool operator==(const Walk&) const = default;

  static void fields(auto& self, auto&& visit) { visit("heading", self.heading); }
};

// Chooses the foe to face and strike. With none, that is the nearest.
struct Aim {
  static constexpr std::string_view kName = "aim";
  std::optional<FighterId> target;

  bool operator==(const Aim&) const = default;

  static void fields(auto& self, auto&& visit) { visit("target", self.target); }
};

// Changes to the other weapon as soon as the fighter is free. It ends a combo.
struct Swap {
  static constexpr std::string_view kName = "swap";

  bool operator==(const Swap&) const = default;

  static void fields(auto& /*self*/, auto&& /*visit*/) {}
};

using Command = std::variant<Press, Walk, Aim, Swap>;

struct Order {
  FighterId by = kPlayer;
  Command command;

  bool operator==(const Order&) const = default;
};

}  // namespace plusone
