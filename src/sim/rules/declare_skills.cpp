// The one declaration of each field of a skill, and the parts of the standard skills.
#include <algorithm>

#include "sim/rules/declaration.hpp"

namespace plusone {
namespace {

// Recordings made before skills had parts hold only their figures, so the parts are defaults here
// and not values in assets/. Their ids are in every digest, so the order stays.
const std::array<SkillSpec, kStandardMoves>& standard_parts() {
  using enum StanceAnswer;
  static const std::array<SkillSpec, kStandardMoves> parts{{
      {.name = "attack", .shape = StrikeShape::target, .damage = 1},
      {.name = "smash",
       .shape = StrikeShape::target,
       .blow = BlowClass::heavy,
       .breaks_charge = true},
      {.name = "windmill", .range = 3, .shape = StrikeShape::circle, .blow = BlowClass::sweep},
      {.name = "lunge", .range = 3, .shape = StrikeShape::dash},
      {.name = "defense", .against = {{repelled, breaks, blocked, blocked}}},
      {.name = "counter", .against = {{countered, countered, breaks, lands}}},
      {.name = "heal", .range = 3, .heals = HealTarget::ally},
  }};
  return parts;
}

void declare_timing(const Declarer& in, SkillSpec& skill, const SkillSpec& usual) {
  in.figure("charge", skill.charge, {1, 0, 60}, "How long it takes to charge.");
  in.flag("instant", skill.instant, false,
          "It needs no charge: one press makes it, and the skill that is held stays held.");
  in.flag("reflex", skill.reflex, false,
          "It cuts its user's own move and combo short, and is never a try at N+1 or at a window "
          "for any "
          "skill. It must be instant.");
  in.figure("startup", skill.startup, {0.1, 0, 5},
            "From the press to its effect, unless a window makes it land at once.");
  in.figure("recovery", skill.recovery, {0.4, 0, 5},
            "How long its user is busy afterwards. For a stance, after it has countered.");
  in.figure("stamina", skill.stamina, {4, 0, 100, Measure::stamina}, "Its cost.");
  in.figure("cooldown", skill.cooldown, {3, 0, 120}, "From one use to the next.");
  in.figure("range", skill.range, {usual.range, 0, 50, Measure::metres},
            "Of its strike or heal, from centre to centre; 0 is the weapon's reach.");
}

void declare_strike(const Declarer& in, SkillSpec& skill, const SkillSpec& usual) {
  in.choice("shape", skill.shape, usual.shape,
            "Whom it strikes. The usual is one target, or nobody if it has another part.");
  in.choice("blow", skill.blow, usual.blow, "The class of its blow, which a stance answers.");
  in.figure("damage", skill.damage, {1, 0, 20, Measure::factor}, "Multiplies the weapon's dice.");
  in.figure("stun", skill.stun, {1.2, 0, 20},
            "Stun of its blow, or of one that it returns, on a target without Focus.");
  in.flag("breaks_charge", skill.breaks_charge, usual.breaks_charge,
          "Its victim loses the skill that it holds.");
  in.flag("unstoppable", skill.unstoppable, false,
          "No hit stuns or fells its user during its startup.");
  in.figure("exposes", skill.exposes, {0, 0, 60},
            "How long its user is exposed when a timed press or a stance answers its blow.");
  in.figure("angle", skill.angle, {90, 1, 360, Measure::degrees}, "Of a cone, from edge to edge.");
  in.figure("width", skill.width, {1.5, 0.1, 50, Measure::metres},
            "Of a line, or of the marked circle on the floor.");
}

void declare_stance(const Declarer& in, SkillSpec& skill, const SkillSpec& usual) {
  for (const BlowClass blow : every<BlowClass>()) {
    in.group("against").choice(
        name_of(blow), skill.against[blow], usual.against[blow],
        "What becomes of such a blow. Anything but \"lands\" makes the skill a stance.");
  }
  in.figure("lasts", skill.lasts, {5, 0.05, 120}, "How long the stance waits for a hit.");
  in.figure("walk_speed", skill.walk_speed, {0, 0, 1, Measure::factor}, "Speed in the stance.");
}

void declare_heal_and_step(const Declarer& in, SkillSpec& skill, const SkillSpec& usual) {
  in.choice("heals", skill.heals, usual.heals,
            "Whom it heals: the most hurt ally in range, or its user.");
  in.figure("heal", skill.heal, {0, 0, 100000, Measure::hp},
            "What it restores; 0 takes the unit's \"heals\".");
  in.figure("step", skill.step, {0, 0, 20, Measure::metres},
            "How far it carries its user: the way that they walk, or else away from the foe.");
  in.figure("step_time", skill.step_time, {0.3, 0.01, 5}, "How long that takes, from the press.");
  in.figure("invulnerable_from", skill.invulnerable_from, {0, 0, 5},
            "From this long after the press, its user cannot be hit.");
  in.figure("invulnerable_until", skill.invulnerable_until, {0, 0, 5},
            "The last moment of that; 0 means that there is none.");
  in.list("caught_by", skill.caught_by, "", "Classes of blow that hit its user even then.");
}

}  // namespace

Table<Move, SkillSpec> standard_moves() {
  return {{standard_parts().begin(), standard_parts().end()}};
}

void declare_skills(const Declarer& root, Tuning& tuning) {
  const SkillSpec plain;
  std::vector<SkillSpec>& skills = tuning.skills.entries;
  // The attack has its figures from the weapon.
  for (std::size_t index = 1; index < skills.size(); ++index) {
    SkillSpec& skill = skills[index];
    const SkillSpec& usual = index < kStandardMoves ? standard_parts()[index] : plain;
    const Declarer in = root.group("skills").group(skill.name);
    declare_timing(in, skill, usual);
    declare_strike(in, skill, usual);
    declare_stance(in, skill, usual);
    declare_heal_and_step(in, skill, usual);
    in.text("title", skill.title, skill.name, "Its name on screen.");
  }
}

}  // namespace plusone
