#include "meta/camp/revealed.hpp"

#include <algorithm>

namespace plusone {
namespace {

bool has_worker_at(const Camp& camp, Chore chore) {
  return std::ranges::any_of(camp.gnomes, [chore](const Gnome& gnome) {
    return std::ranges::any_of(gnome.roles,
                               [chore](GnomeRole role) { return chore_of(role) == chore; });
  });
}

bool has_use_for_energy(const Tuning& tuning, const Gnome& gnome) {
  return gnome.level > 0 || gnome.training || gnome.xp >= tuning.camp.training.front().xp;
}

bool farm_matters(const Tuning& tuning, const Camp& camp) {
  constexpr std::array kCrops{Resource::seeds, Resource::water, Resource::energy, Resource::ore};
  return land_of(camp) != Land::clearing || camp.stumps_cleared > 0 || camp.sown + camp.ripe > 0 ||
         camp.paused != Camp::only_the_mine() ||
         std::ranges::any_of(kCrops, [&](Resource crop) { return camp.stock[crop] > 0; }) ||
         std::ranges::any_of(every<Chore>(), [&](Chore one) { return has_worker_at(camp, one); }) ||
         std::ranges::any_of(camp.gnomes,
                             [&](const Gnome& gnome) { return has_use_for_energy(tuning, gnome); });
}

bool ore_matters(const Camp& camp) {
  return !camp.paused[Chore::mine] || camp.paused[Chore::refine] || camp.stock[Resource::ore] > 0 ||
         has_worker_at(camp, Chore::mine) || has_worker_at(camp, Chore::refine);
}

bool forge_matters(const Camp& camp, const Means& means) {
  return means.forge_level > 0 || !camp.weapon_levels.empty() || camp.stock[Resource::wood] > 0 ||
         camp.stock[Resource::metal] > 0;
}

bool building_matters(const Tuning& tuning, const Camp& camp, const Means& means,
                      Building building) {
  if (camp.built[building]) return true;
  // The next home is the goal, even while it waits for its land.
  for (std::size_t home = 1; home < kHomes.size(); ++home) {
    if (kHomes[home] == building && camp.built[kHomes[home - 1]]) return true;
  }
  const BuildingRules& rules = tuning.camp.buildings[building];
  if (rules.needs_gnome && camp.gnomes.empty()) return false;
  if (!std::ranges::all_of(rules.needs, [&](Building need) { return camp.built[need]; })) {
    return false;
  }
  // Nothing may tempt away the gold for the first gnome's bed.
  const int first_home = tuning.camp.buildings[kHomes.front()].gold;
  return building == kHomes.front() || std::ranges::count(camp.built.items, true) > 0 ||
         means.gold >= first_home + rules.gold;
}

}  // namespace

Revealed revealed_in(const Tuning& tuning, const Camp& camp, const Means& means) {
  Revealed shown{.forge = forge_matters(camp, means), .farm = farm_matters(tuning, camp)};
  const bool ore = ore_matters(camp);
  shown.resources.items.fill(shown.farm);
  shown.resources[Resource::wood] = shown.resources[Resource::metal] = shown.forge || shown.farm;
  shown.resources[Resource::ore] = ore;
  shown.chores.items.fill(shown.farm);
  shown.chores[Chore::refine] = ore;
  for (const GnomeRole role : every<GnomeRole>()) {
    const std::optional<Chore> chore = chore_of(role);
    shown.roles[role] = !chore || shown.chores[*chore];
  }
  for (const Building building : every<Building>()) {
    shown.buildings[building] = building_matters(tuning, camp, means, building);
  }
  shown.second_role =
      shown.buildings[Building::master_academy] ||
      std::ranges::any_of(camp.gnomes, [](const Gnome& gnome) { return gnome.roles.size() > 1; });
  return shown;
}

Revealed all_revealed() {
  Revealed shown{.forge = true, .farm = true, .second_role = true};
  shown.resources.items.fill(true);
  shown.chores.items.fill(true);
  shown.roles.items.fill(true);
  shown.buildings.items.fill(true);
  return shown;
}

}  // namespace plusone
