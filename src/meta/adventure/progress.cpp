#include "meta/adventure/progress.hpp"

#include <algorithm>

#include "meta/camp/party.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone {
namespace {

// Climbs from the grade `bottom` towards `top`, which may be the smaller number.
Standing climb(std::int64_t points, int first_step, int bottom, int top) {
  Standing standing{bottom, points, first_step};
  while (standing.grade != top && standing.earned >= standing.needed) {
    standing.grade += top > bottom ? 1 : -1;
    standing.earned -= standing.needed;
    standing.needed += first_step;
  }
  return standing.grade == top ? Standing{top} : standing;
}

}  // namespace

std::int64_t count_of(const Counts& counts, std::string_view name) {
  const auto found = counts.find(name);
  return found == counts.end() ? 0 : found->second;
}

void add_to(std::int64_t& total, std::int64_t more) {
  total = std::min(kLargestTotal, total + more);
}

Standing level_of(const Tuning& tuning, const Progress& progress) {
  return climb(progress.xp, tuning.adventure.level_xp, 1, kHighestLevel);
}

Standing rank_of(const Tuning& tuning, const Progress& progress, Move skill) {
  return climb(count_of(progress.skill_extensions, tuning.skills[skill].name),
               tuning.adventure.rank_extensions, kLowestRank, kHighestRank);
}

Standing mastery_of(const Tuning& tuning, const Progress& progress, WeaponId weapon) {
  return climb(count_of(progress.weapon_extensions, tuning.weapons[weapon].name),
               tuning.adventure.mastery_extensions, kLowestRank, kHighestRank);
}

bool is_open(const Tuning& tuning, const Progress& progress, RouteId route) {
  const auto won = [&](std::size_t index) {
    return count_of(progress.wins, tuning.routes.entries[index].name) > 0;
  };
  const auto index = static_cast<std::size_t>(route);
  return index == 0 || won(index) || won(index - 1);
}

RouteId furthest_open_route(const Tuning& tuning, const Progress& progress) {
  RouteId furthest{};
  for (const RouteId route : tuning.routes.ids()) {
    if (is_open(tuning, progress, route)) furthest = route;
  }
  return furthest;
}

bool has_finished(const Tuning& tuning, const Progress& progress) {
  const auto& routes = tuning.routes.entries;
  return !routes.empty() && count_of(progress.wins, routes.back().name) > 0;
}

int forge_level(const Tuning& tuning, const Progress& progress) {
  int opened = 0;
  int most = 0;
  for (const RouteSpec& route : tuning.routes.entries) {
    most = std::max(most, route.forge_level);
    if (count_of(progress.wins, route.name) > 0) opened = std::max(opened, route.forge_level);
  }
  const int top = tuning.camp.forge.top_level;
  return opened == most ? top : std::min(opened, top);
}

Means means_of(const Tuning& tuning, const Progress& progress) {
  return {progress.gold, forge_level(tuning, progress)};
}

std::optional<CampRefusal> perform(const Tuning& tuning, Progress& progress,
                                   const CampAction& action) {
  Means means = means_of(tuning, progress);
  std::optional<CampRefusal> refusal = perform(tuning, progress.camp, means, action);
  progress.gold = means.gold;
  return refusal;
}

bool owns(const Progress& progress, const OwnedArmor& armor) {
  return std::ranges::find(progress.inventory, armor) != progress.inventory.end();
}

void acquire(Progress& progress, const OwnedArmor& armor) {
  if (!owns(progress, armor)) progress.inventory.push_back(armor);
}

ArmorPiece piece_of(const Tuning& tuning, const OwnedArmor& armor) {
  return {armor.rating, tuning.effects.find(armor.effect)};
}

Loadout loadout_of(const Tuning& tuning, const Progress& progress) {
  Loadout loadout{.armor = piece_of(tuning, progress.worn),
                  .level = level_of(tuning, progress).grade,
                  .gnomes = aids_of(tuning, progress.camp)};
  const WeaponId own = tuning.units[tuning.units.find(kHeroUnit).value()].weapon;
  for (std::size_t hand = 0; hand < loadout.weapons.size(); ++hand) {
    loadout.weapons[hand] = tuning.weapons.find(progress.weapons[hand]).value_or(own);
    loadout.mastery[hand] = mastery_of(tuning, progress, loadout.weapons[hand]).grade;
    loadout.weapon_levels[hand] = weapon_level(tuning, progress.camp, loadout.weapons[hand]);
  }
  for (const Move skill : every_skill(tuning))
    loadout.ranks[skill] = rank_of(tuning, progress, skill).grade;
  return loadout;
}

}  // namespace plusone
