// A skill as its parts: a strike, a stance, a heal and a step, in any mix. declare_skills.cpp
// explains each field. The rules ask what a skill is made of, and never which one it is.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "sim/rules/terms.hpp"

namespace plusone {

// Whom a strike reaches. `usual` is one target, unless the skill has another part.
enum class StrikeShape : std::uint8_t { usual, none, target, circle, dash, shot, cone, line, mark };
constexpr auto enum_names(StrikeShape /*tag*/) {
  return name_list("usual", "none", "target", "circle", "dash", "shot", "cone", "line", "mark");
}

constexpr bool is_area(StrikeShape shape) {
  return shape == StrikeShape::circle || shape >= StrikeShape::cone;
}

// What a stance tells apart. An attack is light, and whatever flies is a shot.
enum class BlowClass : std::uint8_t { light, heavy, sweep, shot };
constexpr auto enum_names(BlowClass /*tag*/) {
  return name_list("light", "heavy", "sweep", "shot");
}

// What becomes of a blow that meets a stance.
enum class StanceAnswer : std::uint8_t { lands, breaks, blocked, repelled, countered };
constexpr auto enum_names(StanceAnswer /*tag*/) {
  return name_list("lands", "breaks", "blocked", "repelled", "countered");
}

constexpr bool is_defended(StanceAnswer answer) {
  return answer == StanceAnswer::blocked || answer == StanceAnswer::repelled;
}

using StanceTable = EnumArray<BlowClass, StanceAnswer>;

enum class HealTarget : std::uint8_t { nobody, ally, self };
constexpr auto enum_names(HealTarget /*tag*/) {
  return name_list("nobody", "ally", "self");
}

struct SkillSpec {
  std::string name;
  std::string title;
  bool instant{};
  bool reflex{};
  Duration charge{};
  Duration startup{};
  Duration recovery{};
  Duration cooldown{};
  int stamina{};
  // Zero is the weapon's reach.
  double range{};

  StrikeShape shape{};
  BlowClass blow{};
  double damage{};
  Duration stun{};
  bool breaks_charge{};
  bool unstoppable{};
  Duration exposes{};
  double angle{};
  double width{};

  StanceTable against;
  Duration lasts{};
  double walk_speed{};

  HealTarget heals{};
  int heal{};

  double step{};
  Duration step_time{};
  Duration invulnerable_from{};
  Duration invulnerable_until{};
  std::vector<BlowClass> caught_by;

  bool is_stance() const { return against != StanceTable{}; }
  bool is_step() const { return step > 0 || invulnerable_until > Duration::zero(); }
  // Whether its invulnerable time holds against such a blow.
  bool evades(BlowClass other) const { return std::ranges::count(caught_by, other) == 0; }
  // Never `usual`.
  StrikeShape strike() const {
    if (shape != StrikeShape::usual) return shape;
    const bool has_other_part = is_stance() || heals != HealTarget::nobody || is_step();
    return has_other_part ? StrikeShape::none : StrikeShape::target;
  }
  bool strikes() const { return strike() != StrikeShape::none; }
  // A move that is meant to be answered is not wasted on a foe who cannot.
  bool suits_extension() const { return !reflex && exposes == Duration::zero(); }
  // It is the weapon's own blow: with a bow it is a shot.
  bool follows_weapon() const { return strike() == StrikeShape::target && range == 0; }
  bool flies(bool ranged_weapon) const {
    return shape == StrikeShape::shot || (ranged_weapon && follows_weapon());
  }

  bool operator==(const SkillSpec&) const = default;
};

// The class that a stance takes the skill's blow for.
inline BlowClass class_with(const SkillSpec& skill, bool ranged_weapon) {
  return skill.flies(ranged_weapon) ? BlowClass::shot : skill.blow;
}

// The part that a skill is known by. Its animation, effect, sound, icon and colour follow from it.
enum class MoveStyle : std::uint8_t {
  attack,
  strike,
  spin,
  dash,
  block,
  riposte,
  heal,
  shot,
  cone,
  line,
  mark,
  step
};
constexpr auto enum_names(MoveStyle /*tag*/) {
  return name_list("attack", "strike", "spin", "dash", "block", "riposte", "heal", "shot", "cone",
                   "line", "mark", "step");
}

constexpr bool is_blow(MoveStyle style) {
  return style != MoveStyle::block && style != MoveStyle::riposte && style != MoveStyle::heal &&
         style != MoveStyle::step;
}

}  // namespace plusone
