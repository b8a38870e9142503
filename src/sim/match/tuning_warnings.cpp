#include "sim/match/tuning_warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/timing/reachable.hpp"

namespace plusone {
namespace {

using TuningWarnings = std::vector<TuningWarning>;

// One entry of a content table, and where its warnings go.
struct Checked {
  std::string prefix;
  TuningWarnings& warnings;

  std::string key(std::string_view field) const { return fmt::format("{}.{}", prefix, field); }
  void warn(std::string_view field, std::string cause,
            std::vector<std::string> related = {}) const {
    warnings.push_back({key(field), std::move(cause), std::move(related)});
  }

  // For two fields of which neither does anything without the other.
  void need_both(std::string_view one, bool has_one, std::string_view other, bool has_other) const {
    if (has_one == has_other) return;
    if (has_other) std::swap(one, other);
    warn(one, fmt::format("has no effect without \"{}\"", other), {key(other)});
  }
};

bool has_playable(const Tuning& tuning, auto suits) {
  return std::ranges::any_of(tuning.weapons.entries, [&](const WeaponSpec& weapon) {
    return weapon.playable && suits(weapon);
  });
}

void warn_of_windows(const Tuning& tuning, TuningWarnings& warnings) {
  if (tuning.n_plus_one.enabled && tuning.n_plus_one.start == tuning.n_plus_one.end) {
    warnings.push_back({"n_plus_one.start",
                        "the window closes as it opens, so without a rank's or a mastery's bonus "
                        "it has no width",
                        {"n_plus_one.end"}});
  }
  if (!tuning.n_plus_two.enabled) return;
  if (tuning.n_plus_two.tolerance == 0) {
    warnings.push_back({"n_plus_two.tolerance", "the N+2 windows have no width"});
  }
  if (!has_playable(tuning, [&](const auto& spec) { return allows_n_plus_two(tuning, spec); })) {
    warnings.push_back({"n_plus_two.enabled",
                        "N+2 needs a fast or very fast weapon, and no playable weapon is one"});
  }
}

void warn_of_knockdown(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                       const Checked& entry) {
  const auto hit = knockdown_hit(tuning, weapon, stun, ChainPace::quickest);
  if (!hit) return;
  const char* outcome = can_finish_chain(tuning, weapon, stun)
                            ? "a window opens only if the player pauses between hits"
                            : "no window opens";
  entry.warn("hits",
             fmt::format("hit {} of {} knocks down a target with the dummy's Will of {:g}, so {}; "
                         "lower \"hits\" or \"knockdown_rate\"",
                         *hit, weapon.hits, dummy_of(tuning).will, outcome),
             {entry.key("knockdown_rate"), "knockdown.limit", "knockdown.first", "knockdown.second",
              "knockdown.third", "knockdown.later", "knockdown.strength_base",
              "units.hero.strength", "units.dummy.will"});
}

// The dummy is spared this limit, so the dojo does not show it.
void warn_of_long_lock(const Tuning& tuning, const WeaponSpec& weapon, Duration stun,
                       const Checked& entry) {
  const bool unbroken = weapon.hit_to_hit <= stun;
  const Duration lock = stun + (unbroken ? weapon.hit_to_hit * (weapon.hits - 1) : Duration{});
  if (lock <= tuning.stun.longest) return;
  entry.warn("stun",
             fmt::format("its chain stuns for {:g} s on end, but stun.longest frees every foe but "
                         "a dummy after {:g} s, which narrows the window or leaves none",
                         to_seconds(lock), to_seconds(tuning.stun.longest)),
             {entry.key("hits"), entry.key("hit_to_hit"), "stun.longest"});
}

void warn_of_chain(const Tuning& tuning, const WeaponSpec& weapon, const Checked& entry) {
  if (!tuning.n_plus_one.enabled && !allows_n_plus_two(tuning, weapon)) return;
  const bool always_critical = tuning.critical.chance * hero_of(tuning).critical >= 1;
  const Duration stun = stun_time(tuning, weapon.stun, 0, always_critical);
  const Duration lifetime = combo_lifetime(tuning, stun);
  if (stun == Duration::zero()) {
    entry.warn("stun", "its finisher does not stun, so no window opens", {"critical.stun"});
  } else if (weapon.hits > 1 && weapon.hit_to_hit > lifetime) {
    entry.warn("hit_to_hit",
               fmt::format("its hits are {:g} s apart, but a combo ends {:g} s after a hit, so the "
                           "chain breaks before its finisher; raise its \"stun\" or combo.timeout",
                           to_seconds(weapon.hit_to_hit), to_seconds(lifetime)),
               {entry.key("stun"), "combo.timeout"});
  } else {
    warn_of_knockdown(tuning, weapon, stun, entry);
    warn_of_long_lock(tuning, weapon, stun, entry);
  }
}

void warn_of_weapon(const Tuning& tuning, const WeaponSpec& weapon, const Checked& entry) {
  warn_of_chain(tuning, weapon, entry);
  const int stamina = hero_of(tuning).stamina;
  if (weapon.playable && weapon.stamina > stamina) {
    entry.warn("stamina",
               fmt::format("an attack costs {} and the hero has {}, so every blow is a tired one",
                           weapon.stamina, stamina),
               {"units.hero.stamina"});
  }
}

void warn_of_skill(const Tuning& tuning, Move skill, const Checked& entry) {
  const UnitSpec& hero = hero_of(tuning);
  if (skill == Move::heal && hero.heals == 0) return;
  const int cost = tuning.skills[skill].stamina;
  const int extending = cost + tuning.n_plus_one.extra_stamina;
  if (cost > hero.stamina) {
    entry.warn("stamina",
               fmt::format("it costs {} and the hero has {}, so the hero can never use it", cost,
                           hero.stamina),
               {"units.hero.stamina"});
  } else if (tuning.n_plus_one.enabled && extending > hero.stamina) {
    entry.warn("stamina",
               fmt::format("with n_plus_one.extra_stamina it costs {} and the hero has {}, so it "
                           "can never extend a chain",
                           extending, hero.stamina),
               {"units.hero.stamina", "n_plus_one.extra_stamina"});
  }
}

void warn_of_moves(const Tuning& tuning, const UnitSpec& unit, const Checked& entry) {
  const PatternSpec& pattern = tuning.patterns[unit.pattern];
  for (const Move skill : kSkills) {
    const bool listed = std::ranges::find(pattern.moves, skill) != pattern.moves.end();
    const bool uses = skill == Move::heal ? unit.heals > 0 : listed;
    const int cost = tuning.skills[skill].stamina;
    if (listed && !uses) {
      entry.warn("heals",
                 fmt::format("is 0, so it cannot use the heal of its pattern \"{}\"", pattern.name),
                 {entry.key("pattern"), fmt::format("patterns.{}.moves", pattern.name)});
    } else if (uses && cost > unit.stamina) {
      entry.warn("stamina",
                 fmt::format("it has {} and its {} costs {}, so it can never use that",
                             unit.stamina, name_of(skill), cost),
                 {fmt::format("skills.{}.stamina", name_of(skill))});
    }
  }
}

void warn_of_unit(const Tuning& tuning, const UnitSpec& unit, const Checked& entry) {
  if (unit.name == kHeroUnit) return;
  const bool fights = unit.tier != Tier::none;
  if (fights) warn_of_moves(tuning, unit, entry);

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
  warn_of_windows(tuning, warnings);
  for (const WeaponSpec& weapon : tuning.weapons.entries)
    warn_of_weapon(tuning, weapon, entry("weapons", weapon.name));
  for (const Move skill : kSkills) warn_of_skill(tuning, skill, entry("skills", name_of(skill)));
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
