#pragma once

#include <optional>

#include "sim/combat/state/commands.hpp"
#include "sim/timing/windows.hpp"

namespace plusone {

// The blow or the skill that opens a window.
struct OpeningCause {
  Move move{};
  bool finisher{};

  bool operator==(const OpeningCause&) const = default;
};

// One opening of a window, and what came of it. For N+1 and N+2 that is one finisher. Durations
// count from the anchor, and `stun` is its span. It holds all that is needed to judge the same
// press again under other values.
struct Attempt {
  FighterId by{};
  FighterId target{};
  Instant began;
  WeaponId weapon{};
  // The target's, wounds included.
  double focus{};
  bool critical{};
  Duration stun{};
  // With the bonus of the pressed skill; before a press, with the mastery's alone.
  std::optional<Window> window;
  std::optional<Cue> cue;
  Duration centre{};
  int rank = kLowestRank;
  int mastery = kLowestRank;

  Verdict verdict = Verdict::no_press;
  int hits{};
  std::optional<Move> skill;
  // As judged, so with the target platform's delay. Negative for one made before the anchor.
  std::optional<Duration> press;
  bool perfect{};
  // For an early or late press: what would have stopped the skill even inside the window.
  std::optional<Verdict> obstacle;
  // The attacker was hit, or someone else replaced the stun or felled the target.
  bool interrupted{};

  // Whether the weapon and the tuning allowed N+2, and the attack presses that it judged.
  bool n_plus_two{};
  std::optional<Duration> first_attack;
  std::optional<Duration> second_attack;

  // The events of N+1 and N+2 do not list these two.
  WindowId id = kNPlusOneWindow;
  OpeningCause cause{Move::attack, true};

  bool operator==(const Attempt&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("target", self.target);
    visit("began", self.began);
    visit("weapon", self.weapon);
    visit("focus", self.focus);
    visit("critical", self.critical);
    visit("stun", self.stun);
    visit("window", self.window);
    visit("cue", self.cue);
    visit("centre", self.centre);
    visit("rank", self.rank);
    visit("mastery", self.mastery);
    visit("verdict", self.verdict);
    visit("hits", self.hits);
    visit("skill", self.skill);
    visit("pressed", self.press);
    visit("perfect", self.perfect);
    visit("obstacle", self.obstacle);
    visit("interrupted", self.interrupted);
    visit("n_plus_two", self.n_plus_two);
    visit("first_attack", self.first_attack);
    visit("second_attack", self.second_attack);
  }

  // Those that a declared window uses.
  static void declared_fields(auto& self, auto&& visit) {
    visit("name", self.id);
    visit("by", self.by);
    visit("target", self.target);
    visit("began", self.began);
    visit("on", self.cause.move);
    visit("finisher", self.cause.finisher);
    visit("weapon", self.weapon);
    visit("focus", self.focus);
    visit("critical", self.critical);
    visit("span", self.stun);
    visit("window", self.window);
    visit("cue", self.cue);
    visit("centre", self.centre);
    visit("verdict", self.verdict);
    visit("move", self.skill);
    visit("pressed", self.press);
    visit("obstacle", self.obstacle);
  }
};

}  // namespace plusone
