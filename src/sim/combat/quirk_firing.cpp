#include "sim/combat/quirk_firing.hpp"

#include <algorithm>

#include "sim/combat/armor_effects.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/state/quirks.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

// Keeps a tuning whose quirk summons without end from filling the memory.
constexpr std::size_t kMostFighters = 2000;

Instant warning_time(const Fight& fight, const Fighter& boss) {
  const Instant firing = next_firing(fight, boss);
  if (firing == kNever || is_quirk_imminent(boss)) return kNever;
  return firing - fight.tuning->adventure.warning;
}

Instant burn_time(const Fight& fight, const Fighter& boss) {
  const QuirkSpec& quirk = *fight.quirk(boss);
  if (quirk.burn == 0 || !is_quirk_active(fight, boss)) return kNever;
  return boss.quirk.last_burn + quirk.burn_every;
}

bool health_is_within(const Fight& fight, const Fighter& boss, double margin) {
  const auto level = next_health_level(fight, boss);
  return level && fight.health_share(boss) <= *level + margin;
}

// They appear in a row on either side of the summoner, across its facing.
void summon(const FightContext& context, FighterId summoner, const QuirkSpec& quirk) {
  Fight& fight = context.fight;
  const UnitSpec& unit = context.tuning().units[*quirk.summons];
  for (int i = 0; i < quirk.summon_count && fight.fighters.size() < kMostFighters; ++i) {
    const Fighter& boss = fight[summoner];
    const int place = i / 2 + 1;
    const double offset = fight.unit(boss).radius + 2 * unit.radius * place;
    const Vec2 wanted =
        fight.position(boss) + perpendicular(fight.facing(boss)) * (i % 2 == 0 ? offset : -offset);
    const Vec2 limit = fight.half_size();
    const Arrived arrived{
        .unit = *quirk.summons,
        .side = boss.side(),
        .position = {std::clamp(wanted.x, -limit.x, limit.x),
                     std::clamp(wanted.y, -limit.y, limit.y)},
        .max_hp = quirk.summon_hp > 0
                      ? std::max(1, whole_points(fight.max_hp(boss), quirk.summon_hp))
                      : unit.hp,
        .ai = boss.setup.ai == Tier::none ? boss.setup.ai : std::nullopt,
        .summoned = true};
    context.emit(arrived);
    let_in(fight, arrived);
  }
}

void fire(const FightContext& context, FighterId id) {
  Fight& fight = context.fight;
  Fighter& boss = fight[id];
  const QuirkSpec& quirk = *fight.quirk(boss);
  QuirkFired fired{.who = id, .quirk = *fight.unit(boss).quirk};
  if (!quirk.weaknesses.empty()) {
    fired.weakness =
        quirk.weaknesses[static_cast<std::size_t>(boss.quirk.fired) % quirk.weaknesses.size()];
    if (quirk.trigger == Trigger::always) fired.lasts = quirk.weakness_every;
  }
  if (quirk.trigger == Trigger::timer) fired.lasts = quirk.lasts;
  const bool was_burning = boss.quirk.active && boss.quirk.active->ends >= fight.now;
  if (!was_burning) boss.quirk.last_burn = fight.now;
  context.emit(fired);
  note_quirk(fight, boss, fired);
  if (quirk.summons) summon(context, id, quirk);
}

void warn_if_near(const FightContext& context, Fighter& boss) {
  const Fight& fight = context.fight;
  const bool by_clock = warning_time(fight, boss) <= fight.now;
  const bool by_health = !is_quirk_imminent(boss) &&
                         health_is_within(fight, boss, context.tuning().adventure.warning_health);
  if (!by_clock && !by_health) return;
  boss.quirk.warned = boss.quirk.fired + 1;
  context.emit(
      QuirkWarned{boss.id, *fight.unit(boss).quirk,
                  by_clock ? std::optional(next_firing(fight, boss) - fight.now) : std::nullopt});
}

void burn_if_due(const FightContext& context, Fighter& boss) {
  Fight& fight = context.fight;
  if (burn_time(fight, boss) > fight.now) return;
  boss.quirk.last_burn = fight.now;
  Fighter& hero = fight[kPlayer];
  if (!hero.is_foe_of(boss)) return;
  hurt(context, hero, VitalCause::burning, soften_burn(context, hero, fight.quirk(boss)->burn));
}

}  // namespace

Instant next_quirk_moment(const Fight& fight, const Fighter& boss) {
  if (fight.winner) return kNever;
  return std::min({next_firing(fight, boss), warning_time(fight, boss), burn_time(fight, boss)});
}

void run_quirks(const FightContext& context) {
  Fight& fight = context.fight;
  // Those who are summoned meanwhile wait for the next call.
  const std::size_t present = fight.fighters.size();
  for (const FighterId id : fight.roster.with_quirk) {
    if (static_cast<std::size_t>(id) >= present || fight.winner) return;
    if (!fight[id].alive()) continue;
    // One hit may cross several levels.
    while (health_is_within(fight, fight[id], 0) || next_firing(fight, fight[id]) <= fight.now) {
      fire(context, id);
    }
    warn_if_near(context, fight[id]);
    burn_if_due(context, fight[id]);
  }
}

}  // namespace plusone
