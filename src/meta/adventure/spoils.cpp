#include "meta/adventure/spoils.hpp"

#include <algorithm>

#include "meta/camp/work.hpp"
#include "sim/rules/damage.hpp"
#include "sim/rules/streams.hpp"

namespace plusone {
namespace {

// None if a tuning has set every weight to zero.
std::optional<std::size_t> draw_by_weight(Random& random, std::span<const int> weights) {
  if (std::ranges::none_of(weights, [](int weight) { return weight > 0; })) return std::nullopt;
  return random.weighted(weights);
}

Lessons lessons_of(const Fight& fight) {
  const Fighter& hero = fight.player();
  Lessons lessons;
  const auto note = [](Counts& counts, std::string_view name, int extensions) {
    if (extensions > 0) counts[std::string(name)] += extensions;
  };
  for (const Move skill : every_skill(*fight.tuning)) {
    note(lessons.by_skill, fight.tuning->skills[skill].name, hero.practice.by_skill[skill]);
  }
  note(lessons.by_weapon, fight.weapon(hero).name, hero.practice.with_weapon);
  if (const auto second = hero.setup.second_weapon) {
    note(lessons.by_weapon, fight.tuning->weapons[*second].name, hero.practice.with_second_weapon);
  }
  return lessons;
}

void add_counts(Counts& totals, const Counts& more) {
  for (const auto& [name, count] : more) add_to(totals[name], count);
}

void collect_spoils(Progress& progress, const Spoils& spoils) {
  add_to(progress.gold, spoils.gold);
  if (count_of(progress.wins, spoils.route) == 0) add_to(progress.gold, spoils.bounty);
  for (const Resource resource : every<Resource>()) {
    add_to(progress.camp.stock[resource], spoils.materials[resource]);
  }
  add_to(progress.xp, spoils.xp);
  add_to(progress.wins[spoils.route], 1);
  if (!spoils.assists.empty()) add_to(progress.assisted_wins[spoils.route], 1);
  acquire(progress, spoils.armor);
  rescue(progress.camp, spoils.boss);
}

}  // namespace

int gold_for(const Tuning& tuning, const Journey& journey, std::optional<EffectId> worn) {
  return whole_points(tuning.routes[journey.route].gold[journey.length],
                      worn ? tuning.effects[*worn].gold : 1);
}

Stock materials_of(const RouteSpec& route) {
  Stock materials;
  materials[Resource::metal] = route.metal;
  materials[Resource::wood] = route.wood;
  return materials;
}

std::int64_t xp_earned(const Fight& fight) {
  std::int64_t xp = 0;
  for (const Fighter& fighter : fight.fighters) {
    if (fighter.side() == Side::enemy && !fighter.alive()) xp += fight.unit(fighter).xp;
  }
  return xp;
}

OwnedArmor drop_for(const Tuning& tuning, RouteId route, std::uint64_t seed) {
  Random random(seed, kDropStream);
  OwnedArmor armor{
      static_cast<Rating>(draw_by_weight(random, tuning.routes[route].drops.items).value_or(0))};
  std::vector<int> weights;
  weights.reserve(tuning.effects.entries.size());
  for (const EffectSpec& effect : tuning.effects.entries) weights.push_back(effect.drop_weight);
  if (const auto effect = draw_by_weight(random, weights)) {
    armor.effect = tuning.effects.entries[*effect].name;
  }
  return armor;
}

void collect(Progress& progress, const Payout& payout) {
  if (payout.absence) work_while_away(*payout.absence->tuning, progress.camp, payout.absence->time);
  if (payout.lessons) {
    add_to(progress.runs, 1);
    add_counts(progress.skill_extensions, payout.lessons->by_skill);
    add_counts(progress.weapon_extensions, payout.lessons->by_weapon);
  }
  if (payout.spoils) collect_spoils(progress, *payout.spoils);
}

std::optional<Payout> RunLedger::settle(const Fight& fight) {
  const bool owes_spoils = fight.winner == Side::player && !paid_spoils_;
  if (!fight.winner || (paid_lessons_ && !owes_spoils)) return std::nullopt;
  const Tuning& tuning = *fight.tuning;
  Payout payout;
  if (!paid_lessons_) {
    payout.lessons = lessons_of(fight);
    payout.absence = Absence{fight.tuning, fight.now - kStart};
  }
  paid_lessons_ = true;
  if (owes_spoils) {
    const RouteSpec& route = tuning.routes[journey_.route];
    payout.spoils = Spoils{.route = route.name,
                           .gold = gold_for(tuning, journey_, fight.player().setup.armor_effect),
                           .xp = xp_earned(fight),
                           .armor = drop_for(tuning, journey_.route, seed_),
                           .boss = tuning.units[route.boss].name,
                           .assists = assists_,
                           .bounty = route.bounty,
                           .materials = materials_of(route)};
    paid_spoils_ = true;
  }
  return payout;
}

}  // namespace plusone
