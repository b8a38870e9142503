#include "meta/camp/actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "meta/camp/titles.hpp"

namespace plusone {
namespace {

using Objection = std::optional<CampRefusal>;

template <class... Parts>
Objection objection(Obstacle obstacle, fmt::format_string<Parts...> why, Parts&&... parts) {
  return CampRefusal{obstacle, fmt::format(why, std::forward<Parts>(parts)...)};
}

bool names_only_gnomes(const Camp& camp, const CampAction& action) {
  return std::visit(
      [&](const auto& asked) {
        bool known = true;
        if constexpr (requires { asked.gnome; }) known = asked.gnome < camp.gnomes.size();
        if constexpr (requires { asked.instead_of; }) {
          known = known && asked.instead_of < camp.gnomes.size();
        }
        return known;
      },
      action);
}

bool is_weapon(const Tuning& tuning, WeaponId weapon) {
  return static_cast<std::size_t>(weapon) < tuning.weapons.entries.size();
}

// The first that opens this level, or else the one that opens the most.
const RouteSpec& route_that_opens(const Tuning& tuning, int level) {
  return *std::ranges::max_element(tuning.routes.entries, {}, [level](const RouteSpec& route) {
    return std::min(route.forge_level, level);
  });
}

// What stands in an action's way, but for its price.
struct Objector {
  const Tuning& tuning;
  const Camp& camp;
  int forge_level;

  Objection operator()(const NameGnome& action) const {
    const std::string name(trimmed(action.name));
    if (!is_gnome_name(name)) {
      return objection(Obstacle::bad_name, "A name is one line of 1 to {} characters.",
                       kLongestGnomeName);
    }
    const auto bearer = std::ranges::find(camp.gnomes, name, &Gnome::name);
    if (bearer == camp.gnomes.end() || &*bearer == &camp.gnomes[action.gnome]) return {};
    return objection(Obstacle::name_taken, "Another gnome is called {}.", name);
  }

  Objection to_pair(GnomeRole one, GnomeRole other) const {
    if (!camp.built[Building::master_academy]) {
      return objection(Obstacle::needs_academy, "Two roles need the {}.",
                       title_of(Building::master_academy));
    }
    if (one == other) return objection(Obstacle::same_role_twice, "The two roles must differ.");
    if (!are_incompatible(tuning, one, other)) return {};
    return objection(Obstacle::incompatible_roles, "{} and {} do not go together.", title_of(one),
                     title_of(other));
  }

  Objection operator()(const AssignRoles& action) const {
    const Gnome& gnome = camp.gnomes[action.gnome];
    const std::vector<GnomeRole>& roles = action.roles;
    if (roles.size() > kMostRoles) {
      return objection(Obstacle::too_many_roles, "A gnome has at most two roles.");
    }
    if (std::ranges::is_permutation(roles, gnome.roles)) {
      return objection(Obstacle::no_change, "That would change nothing for {}.", gnome.name);
    }
    if (roles.size() == kMostRoles) {
      if (auto against = to_pair(roles[0], roles[1])) return against;
    }
    if (gnome.cooldown == Minutes::zero()) return {};
    return objection(Obstacle::cooling_down, "{} can change roles again in {}.", gnome.name,
                     minutes_text(gnome.cooldown));
  }

  static Objection if_training(const Gnome& gnome) {
    if (!gnome.training) return {};
    return objection(Obstacle::in_training, "{} is training for another {}.", gnome.name,
                     minutes_text(gnome.training->left()));
  }

  Objection if_unhoused(const Gnome& gnome) const {
    if (gnome.bed < beds(tuning, camp)) return {};
    return objection(Obstacle::waiting_for_housing, "{} is waiting for housing.", gnome.name);
  }

  Objection operator()(const MoveIn& action) const {
    const Gnome& gnome = camp.gnomes[action.gnome];
    const Gnome& leaver = camp.gnomes[action.instead_of];
    if (!if_unhoused(gnome))
      return objection(Obstacle::already_housed, "{} has a bed.", gnome.name);
    if (auto against = if_unhoused(leaver)) return against;
    return if_training(leaver);
  }

  Objection operator()(const Train& action) const {
    const Gnome& gnome = camp.gnomes[action.gnome];
    const TrainingRules* next = next_training(tuning, gnome);
    if (!next) return objection(Obstacle::top_level, "{} is at the top level.", gnome.name);
    if (auto against = if_training(gnome)) return against;
    if (auto against = if_unhoused(gnome)) return against;
    if (gnome.xp >= next->xp) return {};
    return objection(Obstacle::needs_xp, "Needs {} more XP, which work earns.",
                     amount_text(next->xp - gnome.xp));
  }

  Objection operator()(const ClearStump& /*action*/) const {
    if (stumps_left(tuning, camp) > 0) return {};
    return objection(Obstacle::no_stumps, "No stump is left on this land.");
  }

  // Gold is not taken for what would do nothing. A home or a school that another needs, or that
  // allows two roles, does something.
  std::optional<Building> better_than(Building building) const {
    const auto& all = tuning.camp.buildings;
    const bool opens_more = std::ranges::any_of(every<Building>(), [&](Building other) {
      return !camp.built[other] && std::ranges::count(all[other].needs, building) > 0;
    });
    if (opens_more || building == Building::master_academy) return {};
    const auto home = best_home(tuning, camp);
    const auto school = best_school(tuning, camp);
    if (home && std::ranges::count(kHomes, building) > 0 &&
        all[*home].holds >= all[building].holds) {
      return home;
    }
    if (school && std::ranges::count(kSchools, building) > 0 &&
        all[*school].time_cut >= all[building].time_cut) {
      return school;
    }
    return {};
  }

  Objection operator()(const Build& action) const {
    const BuildingRules& rules = tuning.camp.buildings[action.building];
    if (camp.built[action.building]) {
      return objection(Obstacle::already_built, "You have the {}.", title_of(action.building));
    }
    if (const auto better = better_than(action.building)) {
      return objection(Obstacle::outclassed, "Your {} is better.", title_of(*better));
    }
    if (rules.needs_gnome && camp.gnomes.empty()) {
      return objection(Obstacle::needs_gnome, "Needs a first gnome: beat a boss to rescue one.");
    }
    for (const Building needed : rules.needs) {
      if (camp.built[needed]) continue;
      return objection(Obstacle::needs_building, "Needs the {}.", title_of(needed));
    }
    return {};
  }

  Objection operator()(const RaiseWeapon& action) const {
    if (!is_weapon(tuning, action.weapon) || !tuning.weapons[action.weapon].playable) {
      return objection(Obstacle::not_a_heros_weapon, "Only the hero's weapons have levels.");
    }
    const int next = weapon_level(tuning, camp, action.weapon) + 1;
    if (next > tuning.camp.forge.top_level) {
      return objection(Obstacle::top_level, "{} is at the top level.",
                       tuning.weapons[action.weapon].title);
    }
    if (next <= forge_level) return {};
    const RouteSpec& route = route_that_opens(tuning, next);
    return objection(Obstacle::needs_win, "Level {} opens when you beat the {} of {}.", next,
                     tuning.units[route.boss].title, route.title);
  }

  Objection operator()(const PauseChore& /*action*/) const { return {}; }

  Objection operator()(const Grant& action) const {
    if (action.gnomes <= static_cast<int>(kMostGnomes - camp.gnomes.size())) return {};
    return objection(Obstacle::camp_full, "A camp takes at most {} gnomes.", kMostGnomes);
  }
};

Objection objection_to_price(const Camp& camp, std::int64_t gold, const Cost& cost) {
  if (gold < cost.gold) {
    return objection(Obstacle::needs_gold, "Needs {} more gold.", amount_text(cost.gold - gold));
  }
  std::vector<std::string> lacks;
  for (const Resource resource : every<Resource>()) {
    const std::int64_t lack = cost.stock[resource] - camp.stock[resource];
    if (lack > 0) lacks.push_back(fmt::format("{} more {}", amount_text(lack), name_of(resource)));
  }
  if (lacks.empty()) return {};
  return objection(Obstacle::needs_stock, "Needs {}.", fmt::join(lacks, " and "));
}

void top_up(std::int64_t& total, std::int64_t more) {
  total = std::min(kLargestStock, total + std::clamp<std::int64_t>(more, 0, kLargestStock));
}

// What an action does, once it is allowed and paid for.
struct Doer {
  const Tuning& tuning;
  Camp& camp;
  std::int64_t& gold;
  Minutes takes;

  void operator()(const NameGnome& action) const {
    camp.gnomes[action.gnome].name = trimmed(action.name);
  }

  void operator()(const AssignRoles& action) const {
    Gnome& gnome = camp.gnomes[action.gnome];
    if (!gnome.roles.empty()) gnome.cooldown = Minutes(tuning.camp.role_cooldown_minutes);
    gnome.roles = action.roles;
  }

  void operator()(const MoveIn& action) const {
    std::swap(camp.gnomes[action.gnome].bed, camp.gnomes[action.instead_of].bed);
  }

  void operator()(const Train& action) const {
    camp.gnomes[action.gnome].training = Training{.takes = takes};
  }

  void operator()(const ClearStump& /*action*/) const {
    ++camp.stumps_cleared;
    top_up(camp.stock[Resource::wood], tuning.camp.stumps.wood);
  }

  void operator()(const Build& action) const { camp.built[action.building] = true; }

  void operator()(const RaiseWeapon& action) const {
    ++camp.weapon_levels[tuning.weapons[action.weapon].name];
  }

  void operator()(const PauseChore& action) const { camp.paused[action.chore] = action.paused; }

  void operator()(const Grant& action) const {
    top_up(gold, action.gold);
    for (int i = 0; i < action.gnomes; ++i) add_gnome(camp);
    for (std::int64_t& stock : camp.stock.items) top_up(stock, action.stock);
    for (Gnome& gnome : camp.gnomes) top_up(gnome.xp, action.xp);
  }
};

Cost training_cost(const Tuning& tuning, const Camp& camp, const Gnome& gnome) {
  const TrainingRules* next = next_training(tuning, gnome);
  if (!next) return {};
  const double minutes = training_minutes(tuning, gnome.level + 1, best_school(tuning, camp));
  Cost cost{.time = Minutes(std::max(1LL, std::llround(std::ceil(minutes))))};
  cost.stock[Resource::energy] = next->energy;
  return cost;
}

Cost forging_cost(const Tuning& tuning, const Camp& camp, WeaponId weapon) {
  const ForgeRules& rules = tuning.camp.forge;
  Cost cost;
  if (!is_weapon(tuning, weapon)) return cost;
  const std::int64_t next = weapon_level(tuning, camp, weapon) + 1;
  if (next > rules.top_level) return cost;
  cost.stock[Resource::metal] = next * rules.metal;
  cost.stock[Resource::wood] = next * rules.wood;
  return cost;
}

}  // namespace

Cost cost_of(const Tuning& tuning, const Camp& camp, const CampAction& action) {
  Cost cost;
  if (!names_only_gnomes(camp, action)) return cost;
  if (const auto* train = std::get_if<Train>(&action)) {
    cost = training_cost(tuning, camp, camp.gnomes[train->gnome]);
  } else if (const auto* raise = std::get_if<RaiseWeapon>(&action)) {
    cost = forging_cost(tuning, camp, raise->weapon);
  } else if (const auto* build = std::get_if<Build>(&action)) {
    cost.gold = tuning.camp.buildings[build->building].gold;
  } else if (std::holds_alternative<ClearStump>(action)) {
    const StumpRules& rules = tuning.camp.stumps;
    cost.stock[Resource::energy] =
        rules.energy + std::int64_t{rules.energy_step} * camp.stumps_cleared;
  }
  return cost;
}

std::optional<CampRefusal> refusal_of(const Tuning& tuning, const Camp& camp, const Means& means,
                                      const CampAction& action) {
  if (!names_only_gnomes(camp, action)) {
    return objection(Obstacle::no_such_gnome, "There is no such gnome.");
  }
  if (auto against = std::visit(Objector{tuning, camp, means.forge_level}, action)) return against;
  return objection_to_price(camp, means.gold, cost_of(tuning, camp, action));
}

std::optional<CampRefusal> perform(const Tuning& tuning, Camp& camp, Means& means,
                                   const CampAction& action) {
  if (auto refusal = refusal_of(tuning, camp, means, action)) return refusal;
  const Cost cost = cost_of(tuning, camp, action);
  means.gold -= cost.gold;
  for (const Resource resource : every<Resource>()) camp.stock[resource] -= cost.stock[resource];
  std::visit(Doer{tuning, camp, means.gold, cost.time}, action);
  return std::nullopt;
}

}  // namespace plusone
