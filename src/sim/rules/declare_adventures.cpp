// The one declaration of the tunables and content fields of adventures.
#include "sim/rules/declaration.hpp"

namespace plusone {
namespace {

using enum Measure;

void declare_spacing(const Declarer& in, AdventureRules& rules) {
  constexpr EnumArray<Length, std::array<double, 2>> kSeconds{{{{30, 45}, {40, 60}, {45, 70}}}};
  for (const Length length : every<Length>()) {
    const Declarer of = in.group(name_of(length));
    of.figure("shortest", rules.spacing[length].shortest, {kSeconds[length][0], 1, 600},
              "The least time from the start of one wave to the next.");
    of.figure("longest", rules.spacing[length].longest, {kSeconds[length][1], 1, 600},
              "The most time from the start of one wave to the next.");
  }
}

void declare_ratings(const Declarer& in, AdventureRules& rules) {
  constexpr EnumArray<Rating, std::array<double, 4>> kArmor{
      {{{0, 1, 0, 0}, {1, 2, 1, 1}, {2, 4, 2, 2}, {3, 5, 3, 3}, {6, 8, 5, 5}}}};
  for (const Rating rating : every<Rating>()) {
    for (const Location location : every<Location>()) {
      in.group(name_of(rating))
          .figure(name_of(location), rules.armor[rating][location],
                  {kArmor[rating][static_cast<std::size_t>(location)], 0, 100, points},
                  "What an armor of this rating absorbs here.");
    }
  }
}

void declare_adventure(const Declarer& in, AdventureRules& rules) {
  in.figure("first_wave", rules.first_wave, {2, 0, 60}, "From setting out to the first wave.");
  in.figure("rest", rules.rest, {10, 0, 600}, "The pause halfway along a long route.");
  in.figure("rest_heal", rules.rest_heal, {0.1, 0, 1, share}, "The part of max HP that it heals.");
  in.figure("weak_damage", rules.weak_damage, {1.5, 0.1, 10, factor},
            "Damage of the weapon that a family is weak to.");
  in.figure("resisted_damage", rules.resisted_damage, {0.5, 0.1, 10, factor},
            "Damage of the weapon that a family resists.");
  in.figure("warning", rules.warning, {3, 0, 30}, "How long ahead a timed quirk is announced.");
  in.figure("warning_health", rules.warning_health, {0.2, 0, 1, share},
            "How much health ahead of its level a quirk is announced.");
  in.figure("level_xp", rules.level_xp, {50, 1, 100000, points},
            "XP for the second level. Each later one takes this much more than the last.");
  in.figure("rank_extensions", rules.rank_extensions, {5, 1, 1000, count},
            "Extensions for a skill's first rank. Each later one takes this many more.");
  in.figure("mastery_extensions", rules.mastery_extensions, {5, 1, 1000, count},
            "Extensions for a weapon's first mastery. Each later one takes this many more.");
  declare_spacing(in.group("spacing"), rules);
  declare_ratings(in.group("armor"), rules);
}

void declare_family(const Declarer& in, FamilySpec& family, const Tuning& tuning) {
  in.reference("unit", family.unit, tuning.units, "What a wave brings of this family.");
  in.choice("weak_to", family.weak_to, WeaponKind::none, "The weapon that hurts it more.");
  in.choice("resists", family.resists, WeaponKind::none, "The weapon that hurts it less.");
}

void declare_trigger(const Declarer& in, QuirkSpec& quirk) {
  in.choice("trigger", quirk.trigger, Trigger::always, "What sets it off.");
  in.figure("health", quirk.health[0], {0, 0, 1, share},
            "With the health trigger: it fires at this health, and stays active.");
  in.figure("health_again", quirk.health[1], {0, 0, 1, share},
            "It fires again at this lower health; 0 means never.");
  in.figure("first", quirk.first, {10, 0, 600},
            "With the timer: from arrival to its first firing.");
  in.figure("every", quirk.every, {10, 0.5, 600}, "With the timer: from one firing to the next.");
  in.figure("lasts", quirk.lasts, {1, 0, 600}, "With the timer: how long it stays active.");
}

void declare_parts(const Declarer& in, QuirkSpec& quirk, const Tuning& tuning) {
  in.reference("summons", quirk.summons, tuning.units, "Who appears when it fires.");
  in.figure("summon_count", quirk.summon_count, {2, 1, 8, count}, "How many appear.");
  in.figure("summon_hp", quirk.summon_hp, {0, 0, 2, share},
            "Their HP as a share of the summoner's maximum; 0 leaves them their own.");
  in.figure("damage_taken", quirk.damage_taken, {1, 0, 10, factor},
            "Damage taken while it is active, but from its answer. At 0, blows are immune.");
  in.flag("disarms", quirk.disarms, false, "While it is active, its foes' blows are immune.");
  in.figure("burn", quirk.burn, {0, 0, 100, hp}, "What the player loses while it is active.");
  in.figure("burn_every", quirk.burn_every, {1, 0.1, 60}, "The time between burns.");
  in.list("weaknesses", quirk.weaknesses, "", "Weapons that hurt it more, in turn.");
  in.figure("weakness_every", quirk.weakness_every, {10, 0.5, 600},
            "With the trigger always: how long each weakness lasts.");
  in.figure("weakness_damage", quirk.weakness_damage, {1.5, 0.1, 10, factor},
            "Damage of the present weakness.");
}

void declare_quirk(const Declarer& in, QuirkSpec& quirk, const Tuning& tuning) {
  declare_trigger(in, quirk);
  declare_parts(in, quirk, tuning);
  in.choice("answer", quirk.answer, WeaponKind::none, "The weapon that ignores its protection.");
  in.reference("answer_effect", quirk.answer_effect, tuning.effects,
               "The armor effect that is advised against it.");
  in.flag("answer_heavy_armor", quirk.answer_heavy_armor, false, "Heavy armor is advised.");
  in.figure("forecast_time", quirk.forecast_time, {1, 0.1, 10, factor},
            "Its rule of thumb on the loadout screen: how much longer the fight takes.");
  in.figure("forecast_damage", quirk.forecast_damage, {1, 0, 10, factor},
            "Its rule of thumb: how much more damage the hero takes.");
  in.figure("forecast_hp_loss", quirk.forecast_hp_loss, {0, 0, 1, share},
            "Its rule of thumb: the share of max HP that it costs.");
  in.flag("answer_lifts_forecast", quirk.answer_lifts_forecast, false,
          "With its answer, the rule of thumb is left out.");
  in.text("title", quirk.title, quirk.name, "Its name on screen.");
  in.text("description", quirk.description, "", "What the player is told that it does.");
  in.text("advice", quirk.advice, "", "What the player is told to bring.");
  in.look(quirk.look, quirk.name, "The drawing that it uses.");
}

void declare_effect(const Declarer& in, EffectSpec& effect) {
  in.figure("drop_weight", effect.drop_weight, {0, 0, 1000, points},
            "How often a boss drops it, against the other weights.");
  in.figure("reflect_chance", effect.reflect_chance, {0, 0, 1, share},
            "The share of hits taken that hurt the attacker.");
  in.figure("reflect_share", effect.reflect_share, {0, 0, 5, share},
            "The part of such a hit's raw damage that returns.");
  in.figure("evade_chance", effect.evade_chance, {0, 0, 1, share},
            "The share of hits that miss outright.");
  in.figure("gold", effect.gold, {1, 0, 10, factor}, "Gold on finishing a route.");
  in.figure("wave_heal", effect.wave_heal, {0, 0, 1000, hp}, "Healed between waves.");
  in.figure("burn", effect.burn, {1, 0, 5, factor}, "Damage taken from burning.");
  in.choice("resists", effect.resists, Family::none, "The family whose blows it softens.");
  in.figure("resistance", effect.resistance, {0, 0, 1, share}, "How much less they do.");
  in.figure("haste", effect.haste, {0, 0, 5, share},
            "How much faster attacks are after a hit that does damage.");
  in.figure("haste_lasts", effect.haste_lasts, {0, 0, 120}, "For how long.");
  in.figure("shielded_hits", effect.shielded_hits, {0, 0, 100, count},
            "The first hits of each wave that land for no damage.");
  in.figure("kill_heal", effect.kill_heal, {0, 0, 1000, hp}, "Healed for each kill.");
  in.figure("kill_heal_cap", effect.kill_heal_cap, {0, 0, 1000, hp}, "The most in one wave.");
  in.text("title", effect.title, effect.name, "Its name on screen.");
}

void declare_route(const Declarer& in, RouteSpec& route, const Tuning& tuning) {
  for (const Length length : every<Length>()) {
    in.group("waves").figure(name_of(length), route.waves[length], {3, 1, 100, count},
                             "The waves before the boss.");
  }
  in.figure("fewest", route.fewest, {1, 1, 12, count}, "The fewest enemies in a wave.");
  in.figure("most", route.most, {2, 1, 12, count}, "The most enemies in a wave.");
  in.list("families", route.families, "slimes", "The families that its waves are drawn from.");
  in.choice("tier", route.tier, Tier::novice, "How well they fight.");
  in.figure("damage_bonus", route.damage_bonus, {0, 0, 100, hp}, "Added to each of their blows.");
  in.reference("boss", route.boss, tuning.units, "Who waits at its end.");
  for (const Length length : every<Length>()) {
    in.group("gold").figure(name_of(length), route.gold[length], {0, 0, 1000000, points},
                            "Gold for finishing it.");
  }
  in.figure("bounty", route.bounty, {0, 0, 1000000, points}, "Further gold for its first win.");
  in.figure("metal", route.metal, {0, 0, 1000000, points}, "Metal that a win brings the camp.");
  in.figure("wood", route.wood, {0, 0, 1000000, points}, "Wood that a win brings the camp.");
  in.figure("forge_level", route.forge_level, {0, 0, 100, count},
            "The weapon level that its first win opens at the forge.");
  for (const Rating rating : every<Rating>()) {
    in.group("drops").figure(name_of(rating), route.drops[rating], {20, 0, 100, points},
                             "The percentage of its armor drops with this rating.");
  }
  in.text("title", route.title, route.name, "Its name on screen.");
  in.look(route.look, route.name, "The scenery that it uses.");
}

}  // namespace

void declare_adventures(const Declarer& root, Tuning& tuning) {
  declare_adventure(root.group("adventure"), tuning.adventure);
  for (const Family family : every<Family>()) {
    if (family == Family::none) continue;
    declare_family(root.group("families").group(name_of(family)), tuning.families[family], tuning);
  }
  for (QuirkSpec& quirk : tuning.quirks.entries) {
    declare_quirk(root.group("quirks").group(quirk.name), quirk, tuning);
  }
  for (EffectSpec& effect : tuning.effects.entries) {
    declare_effect(root.group("effects").group(effect.name), effect);
  }
  for (RouteSpec& route : tuning.routes.entries) {
    declare_route(root.group("routes").group(route.name), route, tuning);
  }
}

}  // namespace plusone
