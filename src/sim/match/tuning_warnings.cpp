#include "sim/match/tuning_warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/match/entry_warnings.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone {
namespace {

void warn_of_pattern(const Tuning& tuning, const UnitSpec& unit, const Checked& entry) {
  const PatternSpec& pattern = tuning.patterns[unit.pattern];
  for (const Move skill : every_skill(tuning)) {
    const SkillSpec& spec = tuning.skills[skill];
    const bool listed = std::ranges::find(pattern.moves, skill) != pattern.moves.end();
    const std::vector pattern_keys{entry.key("pattern"),
                                   fmt::format("patterns.{}.moves", pattern.name)};
    if (listed && !can_use(unit, spec)) {
      entry.warn("heals",
                 fmt::format("is 0, so it cannot use the {} of its pattern \"{}\"", spec.name,
                             pattern.name),
                 pattern_keys);
    } else if (listed && !has_skill(unit, skill)) {
      entry.warn("skills",
                 fmt::format("lacks {}, so it leaves that out of its pattern \"{}\"", spec.name,
                             pattern.name),
                 pattern_keys);
    } else if ((listed || spec.heals == HealTarget::ally) && has_skill(unit, skill) &&
               spec.stamina > unit.stamina) {
      entry.warn("stamina",
                 fmt::format("it has {} and its {} costs {}, so it can never use that",
                             unit.stamina, spec.name, spec.stamina),
                 {fmt::format("skills.{}.stamina", spec.name)});
    }
  }
}

void warn_of_unit(const Tuning& tuning, const UnitSpec& unit, const Checked& entry) {
  if (unit.name == kHeroUnit) return;
  const bool fights = unit.tier != Tier::none;
  if (fights) warn_of_pattern(tuning, unit, entry);

  const double closest = unit.radius + hero_of(tuning).radius;
  std::vector<std::string> too_short;
  std::vector<std::string> related{"units.hero.radius"};
  for (const WeaponId id : tuning.weapons.ids()) {
    const WeaponSpec& weapon = tuning.weapons[id];
    const bool meets = weapon.playable || (fights && id == unit.weapon);
    if (!meets || weapon.ranged || weapon.reach >= closest) continue;
    too_short.push_back(weapon.name);
    related.push_back(fmt::format("weapons.{}.reach", weapon.name));
  }
  if (too_short.empty()) return;
  entry.warn("radius",
             fmt::format("its body and the hero's keep their centres {:g} m apart, which is beyond "
                         "the reach of: {}",
                         closest, fmt::join(too_short, ", ")),
             std::move(related));
}

bool has_lasting_part(const QuirkSpec& quirk) {
  return quirk.damage_taken != 1 || quirk.disarms || quirk.burn > 0 || !quirk.weaknesses.empty();
}

void warn_of_trigger(const QuirkSpec& quirk, const Checked& entry) {
  const auto [first, again] = quirk.health;
  if (quirk.trigger != Trigger::health && (first > 0 || again > 0)) {
    entry.warn(first > 0 ? "health" : "health_again",
               "has no effect unless the \"trigger\" is health", {entry.key("trigger")});
  } else if (quirk.trigger == Trigger::health && first == 0) {
    entry.warn("health", "is 0, so the health trigger never fires", {entry.key("trigger")});
  } else if (again > 0 && again >= first) {
    entry.warn("health_again", "is not below \"health\", so both fire at once",
               {entry.key("health")});
  }
  if (quirk.trigger != Trigger::timer) return;
  if (quirk.lasts == Duration::zero() && has_lasting_part(quirk)) {
    entry.warn("lasts", "is 0, so the quirk is never active");
  } else if (quirk.burn > 0 && quirk.lasts <= quirk.burn_every && quirk.lasts < quirk.every) {
    entry.warn("burn_every", "is no shorter than the quirk \"lasts\", so it never burns",
               {entry.key("lasts")});
  }
}

void warn_of_quirk(const Tuning& tuning, const QuirkSpec& quirk, const Checked& entry) {
  if (!quirk.summons && !has_lasting_part(quirk)) {
    entry.warn("trigger",
               "sets off nothing; give the quirk summons, damage_taken, disarms, burn or "
               "weaknesses");
  }
  warn_of_trigger(quirk, entry);
  if (quirk.summon_hp > 0 && !quirk.summons) entry.need_both("summon_hp", true, "summons", false);
  if (quirk.trigger == Trigger::timer && quirk.lasts < quirk.every) return;

  const std::vector timing{entry.key("trigger"), entry.key("lasts"), entry.key("every")};
  const auto answers = [&](const WeaponSpec& weapon) { return is_kind(weapon, quirk.answer); };
  if (quirk.disarms) {
    entry.warn("disarms", "the quirk never ends, so once it fires no blow can land", timing);
  } else if (quirk.damage_taken == 0 && !has_playable(tuning, answers)) {
    entry.warn("damage_taken",
               "the quirk never ends and no playable weapon is its \"answer\", so once it fires no "
               "blow can land",
               timing);
  }
}

void warn_of_effect(const EffectSpec& effect, const Checked& entry) {
  entry.need_both("reflect_chance", effect.reflect_chance > 0, "reflect_share",
                  effect.reflect_share > 0);
  entry.need_both("resists", effect.resists != Family::none, "resistance", effect.resistance > 0);
  entry.need_both("haste", effect.haste > 0, "haste_lasts", effect.haste_lasts > Duration::zero());
  entry.need_both("kill_heal", effect.kill_heal > 0, "kill_heal_cap", effect.kill_heal_cap > 0);
}

// A unit that is left out is the first of the table, the hero.
void warn_of_foe(const UnitSpec& foe, std::string_view field, const Checked& entry) {
  if (foe.name == kHeroUnit) {
    entry.warn(field, "names no enemy, so a copy of the hero comes instead");
  } else if (foe.practice) {
    entry.warn(field,
               fmt::format("\"{}\" is a practice unit and never dies, so the fight cannot be won",
                           foe.name),
               {fmt::format("units.{}.practice", foe.name)});
  }
}

void warn_of_route(const Tuning& tuning, const RouteSpec& route, const Checked& entry) {
  if (std::ranges::find(route.families, Family::none) != route.families.end()) {
    entry.warn("families", "\"none\" is not a family, so its waves bring copies of the hero");
  }
  warn_of_foe(tuning.units[route.boss], "boss", entry);
}

void warn_of_family(const Tuning& tuning, const FamilySpec& family, const Checked& entry) {
  warn_of_foe(tuning.units[family.unit], "unit", entry);
  if (family.resists != WeaponKind::none && family.resists == family.weak_to) {
    entry.warn("resists", "has no effect, as the family is weak to the same weapon",
               {entry.key("weak_to")});
  }
}

}  // namespace

std::vector<TuningWarning> tuning_warnings(const Tuning& tuning) {
  TuningWarnings warnings;
  const auto entry = [&](std::string_view table, std::string_view name) {
    return Checked{fmt::format("{}.{}", table, name), warnings};
  };
  warn_of_moves(tuning, warnings);
  for (const UnitSpec& unit : tuning.units.entries)
    warn_of_unit(tuning, unit, entry("units", unit.name));
  for (const QuirkSpec& quirk : tuning.quirks.entries)
    warn_of_quirk(tuning, quirk, entry("quirks", quirk.name));
  for (const EffectSpec& effect : tuning.effects.entries)
    warn_of_effect(effect, entry("effects", effect.name));
  for (const RouteSpec& route : tuning.routes.entries)
    warn_of_route(tuning, route, entry("routes", route.name));
  for (const Family family : every<Family>()) {
    if (family == Family::none) continue;
    warn_of_family(tuning, tuning.families[family], entry("families", name_of(family)));
  }
  return warnings;
}

}  // namespace plusone
