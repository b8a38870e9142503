// What the player can do in camp. Each action is checked whole before any of it is applied, so a
// refused one costs nothing.
#pragma once

#include <variant>

#include "meta/camp/camp.hpp"

namespace plusone {

// What the hero has won by fighting, which is kept outside the camp.
struct Means {
  std::int64_t gold{};
  // The highest level that a weapon can be raised to.
  int forge_level{};

  bool operator==(const Means&) const = default;
};

struct NameGnome {
  GnomeId gnome{};
  // Spaces around it are dropped.
  std::string name;
};

// None, one or two. Any change but the first role of an idle gnome starts the cooldown.
struct AssignRoles {
  GnomeId gnome{};
  std::vector<GnomeRole> roles;
};

// A gnome that waits for housing takes another's bed.
struct MoveIn {
  GnomeId gnome{};
  GnomeId instead_of{};
};

struct Train {
  GnomeId gnome{};
};

struct ClearStump {};

struct Build {
  Building building{};
};

struct RaiseWeapon {
  WeaponId weapon{};
};

struct PauseChore {
  Chore chore{};
  bool paused{};
};

// For a sandbox, which works on a copy of the camp and the gold. Time is granted by `rest`.
struct Grant {
  std::int64_t gold{};
  // Of each resource.
  std::int64_t stock{};
  // For each gnome.
  std::int64_t xp{};
  int gnomes{};
};

using CampAction = std::variant<NameGnome, AssignRoles, MoveIn, Train, ClearStump, Build,
                                RaiseWeapon, PauseChore, Grant>;

struct Cost {
  std::int64_t gold{};
  Stock stock;
  // For which a gnome leaves its work.
  Minutes time{};

  bool operator==(const Cost&) const = default;
};

enum class Obstacle : std::uint8_t {
  no_such_gnome,
  bad_name,
  name_taken,
  no_change,
  too_many_roles,
  needs_academy,
  same_role_twice,
  incompatible_roles,
  cooling_down,
  waiting_for_housing,
  already_housed,
  in_training,
  top_level,
  needs_xp,
  no_stumps,
  already_built,
  outclassed,
  needs_gnome,
  needs_building,
  not_a_heros_weapon,
  needs_win,
  camp_full,
  needs_gold,
  needs_stock
};

struct CampRefusal {
  Obstacle obstacle{};
  // A sentence for the player, such as "Needs 30 more energy."
  std::string why;
};

// Also of an action that would be refused; nothing for one that has no price, as at the top level.
Cost cost_of(const Tuning& tuning, const Camp& camp, const CampAction& action);

std::optional<CampRefusal> refusal_of(const Tuning& tuning, const Camp& camp, const Means& means,
                                      const CampAction& action);

// Does it, or says why not and changes nothing.
std::optional<CampRefusal> perform(const Tuning& tuning, Camp& camp, Means& means,
                                   const CampAction& action);

}  // namespace plusone
