// The one declaration of each content field. The values are in assets/; a default here serves an
// entry that leaves the field out, as in a recording made before the field existed.
#include <fmt/format.h>

#include "sim/rules/declaration.hpp"

namespace plusone {
namespace {

using enum Measure;

void declare_weapon(const Declarer& in, WeaponSpec& weapon) {
  in.figure("stun", weapon.stun, {1, 0, 20}, "Stun of each hit on a target without Focus.");
  in.figure("knockdown_rate", weapon.knockdown_rate, {1, 0, 10, factor},
            "Multiplies what its hits add to the knockdown meter.");
  in.figure("hits", weapon.hits, {3, 1, kLongestChain, count}, "N: the attacks in its chain.");
  in.figure("hit_to_hit", weapon.hit_to_hit, {0.5, 0.02, 5},
            "From one hit of the chain to the next.");
  in.figure("stamina", weapon.stamina, {2, 0, 100, stamina}, "The cost of each attack.");
  in.dice("dice", weapon.dice, {1, 6, 0}, "Damage, such as 2d8+4.");
  in.figure("pierces", weapon.pierces, {0, 0, 100, points}, "Armor that its hits ignore.");
  in.figure("reach", weapon.reach, {1.5, 1, 50, metres}, "From centre to centre.");
  in.flag("ranged", weapon.ranged, false, "Its attacks and its Smash are projectiles.");
  in.choice("speed_class", weapon.speed_class, SpeedClass::normal,
            "Only fast and very fast weapons can do N+2.");
  in.choice("kind", weapon.kind, WeaponKind::none,
            "What it counts as against families and bosses.");
  in.flag("playable", weapon.playable, false, "It is one of the hero's set.");
  in.text("title", weapon.title, weapon.name, "Its name on screen.");
  in.look(weapon.look, weapon.name, "The drawing that it uses.");
}

void declare_hit(const Declarer& in, HitOverrides& hit) {
  in.figure("startup", hit.startup, {0, 0, 5}, "From this hit's press until it lands.");
  in.figure("recovery", hit.recovery, {0, 0, 5}, "From then until the next can begin.");
  in.figure("stun", hit.stun, {0, 0, 20}, "Replaces the weapon's, for this hit.");
  in.figure("damage", hit.damage, {0, 0, 20, factor}, "Multiplies the weapon's dice.");
  in.figure("knockdown_rate", hit.knockdown_rate, {0, 0, 10, factor},
            "Replaces the weapon's, for this hit.");
  in.figure("reach", hit.reach, {0, 1, 50, metres}, "Replaces the weapon's, for this hit.");
  in.figure("stamina", hit.stamina, {0, 0, 100, stamina}, "Replaces the weapon's, for this hit.");
}

void declare_body(const Declarer& in, UnitSpec& unit) {
  in.figure("hp", unit.hp, {100, 1, 100000, hp}, "Health.");
  in.figure("stamina", unit.stamina, {20, 1, 1000, stamina}, "Stamina when fresh.");
  for (const Location location : every<Location>()) {
    in.group("armor").figure(name_of(location), unit.armor[location], {0, 0, 100, points},
                             "Damage absorbed from each hit here.");
  }
  in.figure("dodge", unit.dodge, {0, 0, 200, points}, "Dodge skill, against a d100.");
  in.figure("block", unit.block, {0, 0, 200, points}, "Block skill; 0 means no shield.");
  in.figure("parry", unit.parry, {0, 0, 200, points}, "Parry skill, with a melee weapon.");
  in.figure("focus", unit.focus, {0, 0, 30, points}, "Shortens the stuns that it suffers.");
  in.figure("will", unit.will, {10, 0, 100, points}, "Slows its knockdown meter, in percent.");
  in.figure("speed", unit.speed, {3, 0, 20, metres_a_second}, "Walking speed.");
  in.figure("radius", unit.radius, {0.35, 0.1, 2, metres}, "The size of its body.");
}

void declare_unit(const Declarer& in, UnitSpec& unit, const Tuning& tuning) {
  declare_body(in, unit);
  in.reference("weapon", unit.weapon, tuning.weapons, "Its own weapon.");
  in.dice("dice", unit.dice, "Replaces the dice of its own weapon; empty keeps them.");
  in.figure("strength", unit.strength, {10, 0, 1000, points},
            "Fills its target's knockdown meter faster.");
  in.figure("critical", unit.critical, {1, 0, 100, factor},
            "Multiplies its chance of a critical hit.");
  in.figure("heals", unit.heals, {0, 0, 1000, hp}, "What its Heal restores; 0 means no Heal.");
  in.list("skills", unit.skills, tuning.skills, "",
          "Its skills. Left empty, they are the six standard ones and those of its pattern, and "
          "for the hero also any that nobody else has.");
  in.list("more_skills", unit.more_skills, tuning.skills, "", "Skills that it has besides those.");
  in.choice("tier", unit.tier, Tier::novice, "How well the computer plays it.");
  in.reference("pattern", unit.pattern, tuning.patterns, "How the computer plays it.");
  in.choice(
      "family", unit.family, Family::none,
      "Decides which weapons hurt it more or less, a boss aside, and which armor resists it.");
  in.reference("quirk", unit.quirk, tuning.quirks, "Its quirk.");
  in.figure("hp_per_level", unit.hp_per_level, {0, 0, 1000, hp}, "Gained with each level.");
  in.figure("xp", unit.xp, {0, 0, 100000, points}, "What felling it earns in an adventure.");
  in.flag("boss", unit.boss, false, "A Counter fills its meter instead of felling it.");
  in.flag("practice", unit.practice, false,
          "It never defends itself, takes a wound, dies or resists a stun.");
  in.text("title", unit.title, unit.name, "Its name on screen.");
  in.look(unit.look, unit.name, "The drawing that it uses.");
}

void declare_temper(const Declarer& in, PatternSpec& pattern) {
  in.flag("follows_up", pattern.follows_up, false, "It starts a new chain after an extension.");
  in.flag("hits_back", pattern.hits_back, true,
          "After a stun it attacks at once, instead of going on with its moves.");
  in.flag("punishes", pattern.punishes, false,
          "It goes at once for a foe who is exposed or thrown back, and keeps a skill charged.");
  in.flag("patient", pattern.patient, false,
          "It does not strike into an unstoppable move, or at a free foe who has read it.");
  in.figure("picks_off", pattern.picks_off, {0, 0, 20, metres},
            "How much farther it walks for a foe who is nearly dead, or who is open.");
  in.figure("answers", pattern.answers, {1, 0, 1, factor},
            "Multiplies its tier's chance to answer a charge.");
  in.figure("tired", pattern.tired, {0.25, 0, 1, share}, "Below this stamina it backs off.");
  in.figure("rested", pattern.rested, {0.5, 0, 1, share}, "At this stamina it comes back.");
}

void declare_pattern(const Declarer& in, PatternSpec& pattern, const Tuning& tuning) {
  in.list("moves", pattern.moves, tuning.skills, "attack",
          "What it does, in a loop. An attack is a whole chain.");
  in.reference("far_move", pattern.far_move, tuning.skills,
               "What it does instead, when its foe keeps out of reach.");
  in.figure("spacing", pattern.spacing, {2.5, 0, 30, metres},
            "The distance that it keeps between moves; 0 holds its ground.");
  in.figure("circling", pattern.circling, {0.5, 0, 1, share},
            "How much of its speed goes into circling its foe.");
  in.figure("pause", pattern.pause, {1.5, 0, 30}, "The mean pause between its moves.");
  in.figure("telegraph", pattern.telegraph, {0.3, 0, 5},
            "How long it stands in range, showing its intent, before it strikes.");
  in.figure("wind_up", pattern.wind_up, {0, 0, 5},
            "The least startup of a blow at a foe who is not stunned, so that it can be answered.");
  in.figure("leap", pattern.leap, {0, 0, 10, metres},
            "How far a blow that was wound up follows a foe who walks away.");
  declare_temper(in, pattern);
  in.reference("next", pattern.next, tuning.patterns, "The pattern of its next phase.");
  in.figure("until", pattern.until, {0.5, 0, 1, share}, "At this health the next phase begins.");
  in.text("title", pattern.title, pattern.name, "Its name on screen, as a phase.");
}

}  // namespace

void declare_content(const Declarer& root, Tuning& tuning) {
  for (WeaponSpec& weapon : tuning.weapons.entries) {
    const Declarer in = root.group("weapons").group(weapon.name);
    declare_weapon(in, weapon);
    for (std::size_t i = 0; i < weapon.chain.size(); ++i) {
      declare_hit(in.group(fmt::format("hit{}", i + 1)), weapon.chain[i]);
    }
    declare_own_edges(in, weapon, tuning);
  }
  declare_skills(root, tuning);
  for (UnitSpec& unit : tuning.units.entries) {
    declare_unit(root.group("units").group(unit.name), unit, tuning);
  }
  for (PatternSpec& pattern : tuning.patterns.entries) {
    declare_pattern(root.group("patterns").group(pattern.name), pattern, tuning);
  }
}

}  // namespace plusone
