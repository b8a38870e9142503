// The events of waves, quirks, phases and armor effects.
#pragma once

#include "base/time.hpp"
#include "sim/combat/state/commands.hpp"
#include "sim/combat/state/fighter_setup.hpp"

namespace plusone {

// A fighter joins the fight, with the next free id and the next number of its side.
struct Arrived {
  static constexpr std::string_view kName = "arrived";
  UnitId unit{};
  Side side{};
  Vec2 position;
  int max_hp{};
  int damage_bonus{};
  std::optional<Tier> ai;
  bool summoned{};

  bool operator==(const Arrived&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("unit", self.unit);
    visit("side", self.side);
    visit("position", self.position);
    visit("max_hp", self.max_hp);
    visit("damage_bonus", self.damage_bonus);
    visit("ai", self.ai);
    visit("summoned", self.summoned);
  }
};

struct Swapped {
  static constexpr std::string_view kName = "swapped";
  FighterId who{};

  bool operator==(const Swapped&) const = default;

  static void fields(auto& self, auto&& visit) { visit("who", self.who); }
};

// The quirk will fire soon: by the clock, or if a little more health is lost.
struct QuirkWarned {
  static constexpr std::string_view kName = "quirk_warned";
  FighterId who{};
  QuirkId quirk{};
  std::optional<Duration> fires_in;

  bool operator==(const QuirkWarned&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("quirk", self.quirk);
    visit("fires_in", self.fires_in);
  }
};

struct QuirkFired {
  static constexpr std::string_view kName = "quirk";
  FighterId who{};
  QuirkId quirk{};
  std::optional<Duration> lasts;
  WeaponKind weakness{};

  bool operator==(const QuirkFired&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("quirk", self.quirk);
    visit("lasts", self.lasts);
    visit("weakness", self.weakness);
  }
};

// The fighter has lost enough health to go on to its next pattern.
struct PhaseBegan {
  static constexpr std::string_view kName = "phase";
  FighterId who{};
  PatternId pattern{};

  bool operator==(const PhaseBegan&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("pattern", self.pattern);
  }
};

// The effect of this fighter's armor did something.
struct EffectFired {
  static constexpr std::string_view kName = "effect";
  FighterId who{};
  EffectId effect{};

  bool operator==(const EffectFired&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("effect", self.effect);
  }
};

// Waves count from 1, and the boss is the one after the last.
struct WaveBegan {
  static constexpr std::string_view kName = "wave";
  int number{};
  int waves{};
  // The wait until the next is due; none after the boss.
  std::optional<Duration> next_in;

  bool operator==(const WaveBegan&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("number", self.number);
    visit("waves", self.waves);
    visit("next_in", self.next_in);
  }
};

// The next wave comes when it is over.
struct RestBegan {
  static constexpr std::string_view kName = "rest";
  Duration lasts{};

  bool operator==(const RestBegan&) const = default;

  static void fields(auto& self, auto&& visit) { visit("lasts", self.lasts); }
};

}  // namespace plusone
