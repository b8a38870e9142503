// The camp's vocabulary and figures. The names are those of files, so they never change.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/enums.hpp"
#include "base/time.hpp"

namespace plusone {

enum class GnomeRole : std::uint8_t {
  waterer,
  pump_operator,
  sower,
  harvester,
  miners_friend,
  adventure_fighter,
  adventure_support,
  seed_catcher,
  forager,
  refiner
};
constexpr auto enum_names(GnomeRole /*tag*/) {
  return name_list("waterer", "pump_operator", "sower", "harvester", "miners_friend",
                   "adventure_fighter", "adventure_support", "seed_catcher", "forager", "refiner");
}

enum class Resource : std::uint8_t { seeds, water, energy, wood, ore, metal };
constexpr auto enum_names(Resource /*tag*/) {
  return name_list("seeds", "water", "energy", "wood", "ore", "metal");
}

enum class Chore : std::uint8_t { catch_seeds, pump, sow, water, harvest, forage, mine, refine };
constexpr auto enum_names(Chore /*tag*/) {
  return name_list("catch_seeds", "pump", "sow", "water", "harvest", "forage", "mine", "refine");
}

// From the smallest up. A camp starts on the clearing.
enum class Land : std::uint8_t { clearing, homestead, manor_grounds, great_estate };
constexpr auto enum_names(Land /*tag*/) {
  return name_list("clearing", "homestead", "manor_grounds", "great_estate");
}

// All that gold buys: land, homes and schools, each kind from the least up.
enum class Building : std::uint8_t {
  homestead,
  manor_grounds,
  great_estate,
  gnome_hut,
  gnome_house,
  gnome_lodge,
  gnome_hall,
  gnome_village,
  training_grounds,
  master_academy
};
constexpr auto enum_names(Building /*tag*/) {
  return name_list("homestead", "manor_grounds", "great_estate", "gnome_hut", "gnome_house",
                   "gnome_lodge", "gnome_hall", "gnome_village", "training_grounds",
                   "master_academy");
}

inline constexpr std::array kHomes{Building::gnome_hut, Building::gnome_house,
                                   Building::gnome_lodge, Building::gnome_hall,
                                   Building::gnome_village};
inline constexpr std::array kSchools{Building::training_grounds, Building::master_academy};

inline constexpr int kTopGnomeLevel = 10;
inline constexpr std::string_view kGnomeUnit = "gnome";

struct RoleRules {
  double base{};
  double per_level{};

  bool operator==(const RoleRules&) const = default;
};

struct TrainingRules {
  int xp{};
  int energy{};
  int minutes{};

  bool operator==(const TrainingRules&) const = default;
};

struct BuildingRules {
  int gold{};
  std::vector<Building> needs;
  bool needs_gnome{};
  // Of a home.
  int holds{};
  // Of a school.
  double time_cut{};

  bool operator==(const BuildingRules&) const = default;
};

struct LandRules {
  int plots{};
  // Caught in an hour.
  double seeds{};
  // The most seeds, and the most water and ore, that it keeps.
  int store{};
  int stumps{};

  bool operator==(const LandRules&) const = default;
};

// The hero's pace with nothing else to do.
struct HandRules {
  double plots{};
  double water{};
  double wood{};

  bool operator==(const HandRules&) const = default;
};

struct StumpRules {
  int energy{};
  int energy_step{};
  int wood{};
  int for_full_rate{};
  double most_factor{};

  bool operator==(const StumpRules&) const = default;
};

struct MineRules {
  double ore{};
  double energy{};
  double most_saved{};
  double metal{};
  int ore_per_metal{};

  bool operator==(const MineRules&) const = default;
};

struct ForgeRules {
  int top_level{};
  int damage{};
  int metal{};
  int wood{};

  bool operator==(const ForgeRules&) const = default;
};

struct CampRules {
  EnumArray<GnomeRole, RoleRules> roles;
  double dual_share{};
  int role_cooldown_minutes{};
  std::vector<std::pair<GnomeRole, GnomeRole>> incompatible;
  Duration heal_every{};
  Duration strike_every{};
  double follow_distance{};
  int work_xp{};
  int adventure_xp{};
  // To level 1 first.
  std::array<TrainingRules, kTopGnomeLevel> training{};
  EnumArray<Building, BuildingRules> buildings;
  EnumArray<Land, LandRules> land;
  int plots_per_water{};
  int energy_per_plot{};
  HandRules hand;
  StumpRules stumps;
  MineRules mine;
  ForgeRules forge;
  int night_hours{};

  bool operator==(const CampRules&) const = default;
};

}  // namespace plusone
