// The one declaration of each rule's tunable: key, {default, lowest, highest, unit} and help.
// Keys are a contract with users' files: add freely, but never rename or remove one.
#include <fmt/format.h>

#include "sim/rules/declaration.hpp"

namespace plusone {
namespace {

using enum Measure;

void declare(const Declarer& in, NPlusOneRules& rules) {
  in.flag("enabled", rules.enabled, true, "Whether a skill can extend a chain.");
  in.figure("start", rules.start, {0.7, 0, 1, share}, "Where in the stun the window opens.");
  in.figure("end", rules.end, {0.95, 0, 1, share}, "Where in the stun the window closes.");
  in.figure("late_grace", rules.late_grace, {0.3, 0, 2},
            "How long after the stun a press still counts as late.");
  in.figure("extra_stamina", rules.extra_stamina, {0, 0, 100, stamina},
            "Added to the skill's cost when it extends.");
  in.flag("resets_buildup", rules.resets_buildup, true,
          "An extension fills the knockdown meter as a first hit; off, it continues the count.");
  in.figure("perfect_tolerance", rules.perfect_tolerance, {0.02, 0, 0.5, share},
            "How near the window's centre, as a share of the stun, a press is perfect.");
  in.figure("perfect_bonus", rules.perfect_bonus, {0.25, 0, 10, share},
            "Extra damage of a perfect extension.");
  in.figure("rank_bonus", rules.rank_bonus, {0.1, 0, 2},
            "How much earlier the window opens for a skill of rank 1.");
  in.figure("mastery_bonus", rules.mastery_bonus, {0.05, 0, 2},
            "How much earlier the window opens at weapon mastery 1.");
}

void declare(const Declarer& in, NPlusTwoRules& rules) {
  in.flag("enabled", rules.enabled, false,
          "Whether fast and very fast weapons can add two attacks in the finisher's stun.");
  in.figure("first", rules.first, {0.5, 0, 1, share}, "Where in the stun the first press is due.");
  in.figure("second", rules.second, {0.9, 0, 1, share},
            "Where in the stun the second press is due.");
  in.figure("tolerance", rules.tolerance, {0.02, 0, 0.5, share},
            "How far either press may be off, as a share of the stun.");
}

void declare(const Declarer& in, TargetRules& rules) {
  in.figure("fps", rules.fps, {0, 0, 1000, frames_a_second},
            "The frame rate of your own game: a press counts on its next frame. 0 is exact.");
  in.figure("lag", rules.lag, {0, 0, 1}, "The input lag of your own game, added to each press.");
}

void declare(const Declarer& in, StunRules& rules) {
  in.figure("focus_cap", rules.focus_cap, {30, 1, 200, points}, "The Focus that leaves no stun.");
  in.figure("immunity", rules.immunity, {0.6, 0, 10},
            "How long nobody can stun a fighter after a finisher's stun, a fall or a long lock.");
  in.figure("longest", rules.longest, {6, 0.1, 120},
            "The longest run of unbroken stun with no extension in it.");
}

void declare(const Declarer& in, CriticalRules& rules) {
  in.figure("chance", rules.chance, {0.1, 0, 1, share}, "The chance of a critical hit.");
  in.figure("damage", rules.damage, {1.5, 0, 10, factor}, "Damage of a critical hit.");
  in.figure("stun", rules.stun, {1.3, 0, 10, factor}, "Stun of a critical hit.");
}

void declare(const Declarer& in, CueRules& rules) {
  in.figure("green", rules.green, {0.3, 0, 5}, "A window at least this wide is shown as wide.");
  in.figure("red", rules.red, {0.15, 0, 5}, "A window narrower than this is shown as tight.");
}

void declare(const Declarer& in, ComboRules& rules) {
  in.figure("timeout", rules.timeout, {1, 0, 10},
            "A combo ends after this long without a hit, or after the stun if that is longer.");
  in.figure("buffer", rules.buffer, {0.2, 0, 2},
            "A press this long before the fighter is free is kept.");
  in.figure("startup_share", rules.startup_share, {0.4, 0, 1, share},
            "The part of a weapon's hit-to-hit time that comes before the hit.");
  in.figure("tired_damage", rules.tired_damage, {0.5, 0, 1, factor},
            "Damage of an attack swung without the stamina for it.");
}

void declare(const Declarer& in, KnockdownRules& rules) {
  in.figure("first", rules.buildup[0], {30, 0, 200, points}, "Buildup of a chain's first hit.");
  in.figure("second", rules.buildup[1], {25, 0, 200, points}, "Buildup of its second hit.");
  in.figure("third", rules.buildup[2], {20, 0, 200, points}, "Buildup of its third hit.");
  in.figure("later", rules.buildup[3], {15, 0, 200, points}, "Buildup of each later hit.");
  in.figure("strength_base", rules.strength_base, {0.9, 0, 5, factor},
            "Buildup is multiplied by this plus a hundredth of the attacker's strength.");
  in.figure("limit", rules.limit, {100, 1, 1000, points}, "The level at which a fighter falls.");
  in.figure("drain", rules.drain, {25, 0, 1000, points_a_second},
            "How fast the meter empties outside a stun.");
  in.figure("lying", rules.lying, {2, 0, 20}, "How long a fallen fighter stays down.");
  in.figure("throw_distance", rules.throw_distance, {1.5, 0, 10, metres},
            "How far a fall throws a fighter.");
  in.figure("throw_time", rules.throw_time, {0.35, 0.01, 2}, "How long that throw takes.");
}

void declare(const Declarer& in, StanceRules& rules) {
  in.figure("defended_stun", rules.defended_stun, {1, 0, 10},
            "Stun of whoever is repelled by a stance, as by Defense after an attack or a Lunge.");
  in.figure("broken_damage", rules.broken_damage, {0.5, 0, 2, factor},
            "Damage of a heavy blow that breaks a stance, as a Smash breaks Defense.");
  in.figure("boss_buildup", rules.boss_buildup, {50, 0, 1000, points},
            "What a countered boss takes on its meter instead of falling.");
}

void declare(const Declarer& in, ExposureRules& rules) {
  in.figure("focus", rules.focus, {-30, -200, 0, points}, "Added to an exposed fighter's Focus.");
  in.figure("damage", rules.damage, {2, 0, 10, factor},
            "Damage of an extension on an exposed fighter.");
}

void declare(const Declarer& in, StaminaRules& rules) {
  in.figure("turn", rules.turn, {1.5, 0.05, 600},
            "The length of a turn, at whose end fighters recover and bleed.");
  in.figure("recovery_unhit", rules.recovery_unhit, {3, 0, 100, stamina},
            "Recovered after a turn in which nothing landed on the fighter.");
  in.figure("recovery_hit", rules.recovery_hit, {1, 0, 100, stamina},
            "Recovered after a turn in which something did.");
  constexpr std::array<StaminaBand, 4> kBands{{{0.75, 0}, {0.5, -10}, {0.25, -20}, {0, -30}}};
  for (std::size_t i = 0; i < kBands.size(); ++i) {
    const Declarer band = in.group(fmt::format("band{}", i + 1));
    band.figure("from", rules.bands[i].from, {kBands[i].from, 0, 1, share},
                "The least stamina of this band.");
    band.figure("penalty", rules.bands[i].penalty, {1.0 * kBands[i].penalty, -100, 0, points},
                "Added to every defense skill in this band.");
  }
  in.figure("empty_penalty", rules.empty_penalty, {-40, -100, 0, points},
            "Added to every defense skill with no stamina at all.");
}

void declare(const Declarer& in, ArmorRules& rules) {
  const auto from = [&](ArmorClass weight, double sum) {
    in.group(name_of(weight))
        .figure("from", rules.from[weight], {sum, 0, 400, points},
                "The least sum of armor in this class.");
  };
  const auto dodge = [&](ArmorClass weight, double change) {
    in.group(name_of(weight))
        .figure("dodge", rules.dodge[weight], {change, -100, 100, points},
                "Added to dodge in this class. Heavy armor cannot dodge.");
  };
  in.figure("drain", rules.drain, {0.5, 0, 5, factor},
            "Stamina lost for each point absorbed, rounded up.");
  dodge(ArmorClass::unarmored, 0);
  from(ArmorClass::light, 5);
  dodge(ArmorClass::light, -15);
  from(ArmorClass::medium, 9);
  dodge(ArmorClass::medium, -30);
  from(ArmorClass::heavy, 15);
  constexpr EnumArray<Location, double> kWeights{{15, 35, 25, 25}};
  for (const Location location : every<Location>()) {
    in.group("hit_weight")
        .figure(name_of(location), rules.hit_weight[location], {kWeights[location], 0, 100, points},
                "How often a hit strikes here, against the other weights.");
  }
}

void declare(const Declarer& in, DefenseRules& rules) {
  in.figure("cap", rules.cap, {95, 0, 100, points}, "The highest that a defense skill counts.");
  in.figure("parry_below", rules.parry_below, {15, 0, 100, points},
            "In light armor or none, a fighter parries once its dodge is below this.");
  in.figure("behind", rules.behind, {-0.3, -1, 1, factor},
            "A blow is from behind when the cosine of its angle to the facing is below this.");
}

void declare_wound_table(const Declarer& in, WoundRules& rules) {
  constexpr std::array<WoundRow, 4> kRows{{{30, {Wound::minor, Wound::moderate, Wound::severe}},
                                           {60, {Wound::minor, Wound::minor, Wound::moderate}},
                                           {80, {Wound::none, Wound::minor, Wound::minor}},
                                           {100, {Wound::none, Wound::none, Wound::minor}}}};
  constexpr auto kColumns = name_list("light", "solid", "heavy");
  for (std::size_t i = 0; i < kRows.size(); ++i) {
    const Declarer row = in.group(fmt::format("row{}", i + 1));
    row.figure("up_to", rules.table[i].up_to, {1.0 * kRows[i].up_to, 0, 100, points},
               "The highest d100 roll of this row of the table for bare spots.");
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
      row.choice(kColumns[column], rules.table[i].wounds[column], kRows[i].wounds[column],
                 "The wound in this row for this much damage.");
    }
  }
}

void declare_wound_effects(const Declarer& in, WoundRules& rules) {
  struct Effects {
    Wound wound;
    double skill, movement, bleeding, focus;
  };
  for (const Effects effects :
       {Effects{Wound::minor, -5, -0.15, 1, -2}, Effects{Wound::moderate, -15, -0.35, 3, -5},
        Effects{Wound::severe, -30, -0.5, 5, -10}}) {
    const Declarer of = in.group(name_of(effects.wound));
    of.figure("skill", rules.skill[effects.wound], {effects.skill, -100, 0, points},
              "Added to block and parry by such a wound of the arms.");
    of.figure("movement", rules.movement[effects.wound], {effects.movement, -1, 0, share},
              "Change of speed from such a wound of the legs.");
    of.figure("bleeding", rules.bleeding[effects.wound], {effects.bleeding, 0, 100, hp},
              "Lost each turn to such a wound of the torso.");
    of.figure("focus", rules.focus[effects.wound], {effects.focus, -30, 0, points},
              "Added to Focus by such a wound of the head.");
  }
}

void declare(const Declarer& in, WoundRules& rules) {
  in.figure("solid_damage", rules.solid_damage, {5, 1, 100, hp},
            "The least damage of the table's middle column.");
  in.figure("heavy_damage", rules.heavy_damage, {9, 1, 100, hp},
            "The least damage of the table's last column.");
  in.figure("threshold", rules.threshold, {2, 0, 20, factor},
            "Through armor, only damage above this many times the armor wounds.");
  in.figure("moderate_excess", rules.moderate_excess, {4, 1, 100, hp},
            "Damage above the threshold that makes a moderate wound.");
  in.figure("severe_excess", rules.severe_excess, {8, 1, 100, hp},
            "Damage above the threshold that makes a severe wound.");
  in.figure("bleeding_turns", rules.bleeding_turns, {5, 0, 100, count},
            "Turns until bleeding stops.");
  declare_wound_table(in, rules);
  declare_wound_effects(in, rules);
}

void declare(const Declarer& in, FieldRules& rules) {
  in.figure("width", rules.width, {16, 4, 100, metres}, "The floor, from left to right.");
  in.figure("depth", rules.depth, {7, 2, 100, metres}, "The floor, from back to front.");
  in.figure("start_distance", rules.start_distance, {1, 0.5, 10, metres},
            "How far from the player a fighter without a position starts.");
  in.figure("line_up_distance", rules.line_up_distance, {6, 1, 50, metres},
            "How far apart the two sides start in the arena.");
  in.figure("face_within", rules.face_within, {4, 0, 100, metres},
            "A walking fighter keeps facing a foe this near, or within its weapon's reach.");
  in.figure("push_step", rules.push_step, {0.02, 0.005, 0.2},
            "How often bodies that touch are pushed apart.");
  in.figure("step_in", rules.step_in, {1, 0, 5, metres},
            "How far a swing carries a fighter who is walking at a foe just out of reach.");
  in.figure("lunge_gap", rules.lunge_gap, {0.3, 0, 0.5, metres},
            "The gap between the bodies at the end of a dash, such as a Lunge.");
  in.figure("projectile_speed", rules.projectile_speed, {20, 1, 200, metres_a_second},
            "The speed of arrows, bolts and wand shots.");
}

void declare(const Declarer& in, EnumArray<Tier, TierRules>& tiers) {
  struct Defaults {
    Tier tier;
    double chance, reaction, think, pause, answers, heeds;
  };
  for (const Defaults row : {Defaults{Tier::novice, 0, 0.6, 0.35, 1.4, 0.1, 0.2},
                             Defaults{Tier::intermediate, 0.2, 0.45, 0.3, 1, 0.35, 0.55},
                             Defaults{Tier::expert, 0.6, 0.3, 0.25, 0.8, 0.6, 0.9},
                             Defaults{Tier::boss, 0.8, 0.3, 0.25, 0.8, 0.2, 0.7}}) {
    const Declarer of = in.group(name_of(row.tier));
    TierRules& rules = tiers[row.tier];
    of.figure("extension_chance", rules.extension_chance, {row.chance, 0, 1, share},
              "How often this tier goes for an extension, or for any other window.");
    of.figure("reaction", rules.reaction, {row.reaction, 0, 3},
              "How long something must have been visible before this tier acts on it.");
    of.figure("think", rules.think, {row.think, 0.02, 3}, "The time between its decisions.");
    of.figure("pause", rules.pause, {row.pause, 0, 10, factor},
              "Multiplies a pattern's pause between moves.");
    of.figure("answers", rules.answers, {row.answers, 0, 1, share},
              "How often this tier answers the skill that a foe is charging.");
    of.figure("heeds", rules.heeds, {row.heeds, 0, 1, share},
              "How often it heeds a foe's stance, and breaks it instead of striking into it.");
    of.figure("reads_after", rules.reads_after, {0, 0, 100, factor},
              "After this many chains' worth of plain blows it reads its foe; 0 means never.");
  }
}

void declare(const Declarer& in, EnemyRules& rules) {
  in.figure("narrowest_window", rules.narrowest_window, {0.2, 0, 5},
            "Enemies extend a chain only if its window is at least this wide.");
  in.figure("low_health", rules.low_health, {0.3, 0, 1, share},
            "At or below this health, an enemy extends with a stance that defends.");
  in.figure("crowd", rules.crowd, {2, 1, 12, count},
            "With this many foes near, an enemy extends with a strike at an area.");
  in.figure("attackers", rules.attackers, {1, 1, 12, count},
            "How many may go for one target at a time.");
  in.figure("attackers_on_exhausted", rules.attackers_on_exhausted, {2, 1, 12, count},
            "How many may go for an exhausted target at a time.");
  in.figure("exhausted", rules.exhausted, {0.25, 0, 1, share},
            "Below this stamina a target counts as exhausted.");
  in.figure("longest_turn", rules.longest_turn, {4, 0.5, 60},
            "How long one of a group may chase a target before another takes over.");
  in.figure("patience", rules.patience, {2.5, 0, 60},
            "How long a computer player holds a stance before it goes on.");
  in.figure("breather", rules.breather, {1.8, 0, 30},
            "How long a group leaves a target alone between one member's turn and the next.");
  in.figure("cuts_in", rules.cuts_in, {0.2, 0, 1, share},
            "How often it strikes a foe who is in the middle of a combo on one of its allies.");
  in.figure("retreat", rules.retreat, {0.55, 0, 1, factor}, "Its speed when it gives ground.");
  in.figure("learning", rules.learning, {0.4, 0, 1, share},
            "Added to its chance of heeding a stance, each time that it has struck into one.");
  in.figure("longest_plan", rules.longest_plan, {6, 0.5, 60},
            "How long it waits for the chance to make a move before it drops the idea.");
  in.figure("preference", rules.preference, {2, 0, 20, metres},
            "How much farther it walks for an exhausted target, or past a fallen or engaged one.");
  in.figure("threat_distance", rules.threat_distance, {3, 0, 50, metres},
            "It answers a foe's charge from this far outside the foe's reach.");
  in.figure("waiting_distance", rules.waiting_distance, {1.2, 0, 10, metres},
            "How much farther off a fighter stays while it rests or waits for its turn.");
  in.figure("heal_below", rules.heal_below, {0.7, 0, 1, share},
            "A healer tends an ally whose health is below this.");
  in.figure("read_chance", rules.read_chance, {0.95, 0, 1, share},
            "How often it goes for a window that a foe whom it has read opens for it.");
  in.figure("chase", rules.chase, {1.2, 0, 60},
            "How long it walks after a foe before it turns to its pattern's far move.");
}

void declare(const Declarer& in, BotRules& rules) {
  in.figure("bias", rules.bias, {-0.01, -1, 1}, "The bot's mean timing error; negative is early.");
  in.figure("spread", rules.spread, {0.06, 0, 2}, "The standard deviation of its timing error.");
  in.figure("reaction", rules.reaction, {0.25, 0, 3}, "The bot's reaction time.");
  in.figure("heeds", rules.heeds, {0.7, 0, 1, share}, "How often the bot heeds a foe's stance.");
  in.figure("think", rules.think, {0.2, 0.02, 3}, "The time between the bot's decisions.");
  in.figure("mash", rules.mash, {0.15, 0.02, 3}, "The time between a mashing bot's presses.");
}

void declare(const Declarer& in, DojoRules& rules) {
  in.figure("chain_practice_will", rules.chain_practice_will, {50, 0, 100, points},
            "The dummy's Will in chain practice.");
  in.figure("sparring_rest", rules.sparring_rest, {1, 0, 30},
            "The mean pause of a dummy that strikes so that a window opens.");
  in.figure("sparring_wind_up", rules.sparring_wind_up, {0.7, 0, 5},
            "The least startup of that dummy's first blow, so that it can be seen coming.");
}

}  // namespace

void declare_rules(const Declarer& root, Tuning& tuning) {
  declare(root.group("n_plus_one"), tuning.n_plus_one);
  declare(root.group("n_plus_two"), tuning.n_plus_two);
  declare(root.group("target"), tuning.target);
  declare(root.group("stun"), tuning.stun);
  declare(root.group("critical"), tuning.critical);
  declare(root.group("cue"), tuning.cue);
  declare(root.group("combo"), tuning.combo);
  declare(root.group("knockdown"), tuning.knockdown);
  declare(root.group("stances"), tuning.stances);
  declare(root.group("exposed"), tuning.exposed);
  declare(root.group("stamina"), tuning.stamina);
  declare(root.group("armor"), tuning.armor);
  declare(root.group("defense"), tuning.defense);
  declare(root.group("wounds"), tuning.wounds);
  declare(root.group("field"), tuning.field);
  declare(root.group("tiers"), tuning.tiers);
  declare(root.group("enemies"), tuning.enemies);
  declare(root.group("bot"), tuning.bot);
  declare(root.group("dojo"), tuning.dojo);
}

}  // namespace plusone
