// What happens in a fight. Events are plain values, and say enough to show the fight again without
// its rules (see reenact.hpp).
#pragma once

#include <variant>
#include <vector>

#include "sim/combat/state/adventure_events.hpp"
#include "sim/combat/state/attempt.hpp"
#include "sim/combat/state/fighter_setup.hpp"

namespace plusone {

// How a move came about. All but `ordinary` land at the instant of the press. `timed` is the reward
// of a declared window.
enum class Technique : std::uint8_t { ordinary, extension, perfect, n_plus_two, riposte, timed };
constexpr auto enum_names(Technique /*tag*/) {
  return name_list("ordinary", "extension", "perfect", "n_plus_two", "riposte", "timed");
}

constexpr bool is_n_plus_one(Technique technique) {
  return technique == Technique::extension || technique == Technique::perfect;
}

constexpr bool is_extension(Technique technique) {
  return is_n_plus_one(technique) || technique == Technique::timed;
}

// A fighter's course changed: it is at `from` now, and moves at `velocity`.
struct Moved {
  static constexpr std::string_view kName = "moved";
  FighterId who{};
  Vec2 from;
  Vec2 velocity;

  bool operator==(const Moved&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("from", self.from);
    visit("velocity", self.velocity);
  }
};

struct MoveBegan {
  static constexpr std::string_view kName = "move_began";
  FighterId by{};
  Move move{};
  Technique technique{};
  // For an attack, how many of its chain came before it.
  int chain{};
  Vec2 facing;
  Duration startup{};
  Duration recovery{};
  // What was paid for it.
  int stamina{};

  bool operator==(const MoveBegan&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("move", self.move);
    visit("technique", self.technique);
    visit("chain", self.chain);
    visit("facing", self.facing);
    visit("startup", self.startup);
    visit("recovery", self.recovery);
    visit("stamina", self.stamina);
  }
};

// A blow or a shot reached nobody.
struct Missed {
  static constexpr std::string_view kName = "missed";
  FighterId by{};
  Move move{};

  bool operator==(const Missed&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("move", self.move);
  }
};

// A projectile left its weapon. A ranged extension has none: it lands at once.
struct Shot {
  static constexpr std::string_view kName = "shot";
  FighterId by{};
  Move move{};
  Vec2 from;
  Vec2 velocity;
  Duration flight{};

  bool operator==(const Shot&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("move", self.move);
    visit("from", self.from);
    visit("velocity", self.velocity);
    visit("flight", self.flight);
  }
};

// A blow reached its target. The members from `location` on mean something only if it landed.
// A blow that a stance returns is a second Hit, by the defender, with that stance as its move.
struct Hit {
  static constexpr std::string_view kName = "hit";
  FighterId by{};
  FighterId target{};
  Move move{};
  Technique technique{};
  bool projectile{};
  Outcome outcome{};
  bool from_behind{};
  // Set when the target rolled to dodge, block or parry.
  std::optional<Outcome> guard;
  int guard_skill{};
  int guard_roll{};

  Location location{};
  // raw = dice x multiplier; absorbed = min(armor, raw), where armor is net of piercing.
  int dice{};
  double multiplier{};
  int raw{};
  int armor{};
  int absorbed{};
  int drain{};
  int damage{};
  Wound wound{};
  bool critical{};
  // Swung without the stamina for it.
  bool tired{};
  bool broke_stance{};
  Duration stun{};
  double buildup{};
  bool knockdown{};
  // The attacker's combo with this hit; zero for a bystander of a strike at an area.
  int combo{};

  bool operator==(const Hit&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("target", self.target);
    visit("move", self.move);
    visit("technique", self.technique);
    visit("projectile", self.projectile);
    visit("outcome", self.outcome);
    visit("from_behind", self.from_behind);
    visit("guard", self.guard);
    visit("guard_skill", self.guard_skill);
    visit("guard_roll", self.guard_roll);
    visit("location", self.location);
    visit("dice", self.dice);
    visit("multiplier", self.multiplier);
    visit("raw", self.raw);
    visit("armor", self.armor);
    visit("absorbed", self.absorbed);
    visit("drain", self.drain);
    visit("damage", self.damage);
    visit("wound", self.wound);
    visit("critical", self.critical);
    visit("tired", self.tired);
    visit("broke_stance", self.broke_stance);
    visit("stun", self.stun);
    visit("buildup", self.buildup);
    visit("knockdown", self.knockdown);
    visit("combo", self.combo);
  }
};

// A finisher landed. Every one is followed by its AttemptSettled, at once if it has no window.
struct AttemptBegan {
  static constexpr std::string_view kName = "finisher";
  Attempt attempt;

  bool operator==(const AttemptBegan&) const = default;

  static void fields(auto& self, auto&& visit) { Attempt::fields(self.attempt, visit); }
};

// For an extension it follows the Hit that the skill made.
struct AttemptSettled {
  static constexpr std::string_view kName = "attempt";
  Attempt attempt;

  bool operator==(const AttemptSettled&) const = default;

  static void fields(auto& self, auto&& visit) { Attempt::fields(self.attempt, visit); }
};

// A declared window has opened. An incoming one does so when its blow arrives, just before the Hit.
struct WindowOpened {
  static constexpr std::string_view kName = "window_opened";
  Attempt attempt;

  bool operator==(const WindowOpened&) const = default;

  static void fields(auto& self, auto&& visit) { Attempt::declared_fields(self.attempt, visit); }
};

// Every opening gets one. It comes before the reward.
struct WindowSettled {
  static constexpr std::string_view kName = "window_settled";
  Attempt attempt;
  // What the hit cost, apart from its move.
  int stamina{};

  bool operator==(const WindowSettled&) const = default;

  static void fields(auto& self, auto&& visit) {
    Attempt::declared_fields(self.attempt, visit);
    visit("stamina", self.stamina);
  }
};

struct ComboEnded {
  static constexpr std::string_view kName = "combo_ended";
  FighterId by{};
  int hits{};

  bool operator==(const ComboEnded&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("by", self.by);
    visit("hits", self.hits);
  }
};

enum class ChargeChange : std::uint8_t { began, ready, lost };
constexpr auto enum_names(ChargeChange /*tag*/) {
  return name_list("began", "ready", "lost");
}

struct Charged {
  static constexpr std::string_view kName = "charge";
  FighterId who{};
  Move skill{};
  ChargeChange change{};

  bool operator==(const Charged&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("skill", self.skill);
    visit("change", self.change);
  }
};

struct StanceChanged {
  static constexpr std::string_view kName = "stance";
  FighterId who{};
  std::optional<Move> stance;

  bool operator==(const StanceChanged&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("stance", self.stance);
  }
};

// Why a charged skill did not start. `busy`: pressed too long before the fighter was free.
enum class Refusal : std::uint8_t { cooldown, no_stamina, out_of_range, busy };
constexpr auto enum_names(Refusal /*tag*/) {
  return name_list("cooldown", "no_stamina", "out_of_range", "busy");
}

// Not sent for a press that settles an attempt: the verdict says it.
struct Refused {
  static constexpr std::string_view kName = "refused";
  FighterId who{};
  Move skill{};
  Refusal reason{};

  bool operator==(const Refused&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("skill", self.skill);
    visit("reason", self.reason);
  }
};

// `recoil` is the stun from being repelled by a stance or a window; a landed Hit carries its own.
// `freed` ends a stun or a fall early. A fighter is `reading` the foe who last struck at it, until
// `lost_read`.
enum class Condition : std::uint8_t {
  recoil,
  knocked_down,
  got_up,
  died,
  freed,
  exposed,
  reading,
  lost_read
};
constexpr auto enum_names(Condition /*tag*/) {
  return name_list("recoil", "knocked_down", "got_up", "died", "freed", "exposed", "reading",
                   "lost_read");
}

struct ConditionChanged {
  static constexpr std::string_view kName = "condition";
  FighterId who{};
  Condition condition{};
  Duration lasts{};

  bool operator==(const ConditionChanged&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("condition", self.condition);
    visit("lasts", self.lasts);
  }
};

enum class VitalCause : std::uint8_t {
  recovery,
  bleeding,
  healed,
  revived,
  burning,
  reflected,
  armor,
  rest
};
constexpr auto enum_names(VitalCause /*tag*/) {
  return name_list("recovery", "bleeding", "healed", "revived", "burning", "reflected", "armor",
                   "rest");
}

// HP or stamina changed by these amounts, other than through a move's cost or a hit.
struct VitalsChanged {
  static constexpr std::string_view kName = "vitals";
  FighterId who{};
  VitalCause cause{};
  int hp{};
  int stamina{};

  bool operator==(const VitalsChanged&) const = default;

  static void fields(auto& self, auto&& visit) {
    visit("who", self.who);
    visit("cause", self.cause);
    visit("hp", self.hp);
    visit("stamina", self.stamina);
  }
};

// One side is dead. The clock runs on, but turns stop and nobody is hurt any more.
struct FightEnded {
  static constexpr std::string_view kName = "fight_ended";
  Side winner{};

  bool operator==(const FightEnded&) const = default;

  static void fields(auto& self, auto&& visit) { visit("winner", self.winner); }
};

// An Order is an event when the match itself gave it: a mind's, a bot's or a scenario step's.
using Happening =
    std::variant<Order, Moved, MoveBegan, Missed, Shot, Hit, AttemptBegan, AttemptSettled,
                 ComboEnded, Charged, StanceChanged, Refused, ConditionChanged, VitalsChanged,
                 FightEnded, Arrived, Swapped, QuirkWarned, QuirkFired, EffectFired, WaveBegan,
                 RestBegan, WindowOpened, WindowSettled, PhaseBegan>;

struct Event {
  Instant at;
  Happening what;

  bool operator==(const Event&) const = default;

  template <class T>
  const T* as() const {
    return std::get_if<T>(&what);
  }
};

// The attempt that the event opens or settles, whichever window it is of. Null for other events.
inline const Attempt* attempt_opened_by(const Event& event) {
  if (const auto* began = event.as<AttemptBegan>()) return &began->attempt;
  const auto* opened = event.as<WindowOpened>();
  return opened != nullptr ? &opened->attempt : nullptr;
}

inline const Attempt* attempt_settled_by(const Event& event) {
  if (const auto* done = event.as<AttemptSettled>()) return &done->attempt;
  const auto* settled = event.as<WindowSettled>();
  return settled != nullptr ? &settled->attempt : nullptr;
}

// Callers keep one and clear it, so that a running fight allocates nothing.
using Events = std::vector<Event>;

}  // namespace plusone
