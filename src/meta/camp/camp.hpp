// The camp as a plain value, and what can be read straight from it. actions.hpp changes it, and
// work.hpp lets time pass. Like Progress, it outlives any tuning.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "sim/rules/tuning.hpp"

namespace plusone {

// The camp's fixed step.
using Minutes = std::chrono::duration<std::int64_t, std::ratio<60>>;
using Stock = EnumArray<Resource, std::int64_t>;
// A position in Camp::gnomes, which never changes.
using GnomeId = std::size_t;

// Totals stop here, where every JSON reader still counts exactly.
inline constexpr std::int64_t kLargestStock = 1'000'000'000'000'000;
inline constexpr std::size_t kMostGnomes = 24;
inline constexpr std::size_t kMostRoles = 2;
// In characters.
inline constexpr std::size_t kLongestGnomeName = 20;

struct Training {
  Minutes done{};
  Minutes takes{};

  bool operator==(const Training&) const = default;
  Minutes left() const { return takes - done; }
  double share() const {
    return static_cast<double>(done.count()) / static_cast<double>(takes.count());
  }
};

struct Gnome {
  std::string name;
  // The boss's unit; empty for one that a sandbox granted.
  std::string rescued_from;
  int level = 0;
  std::int64_t xp = 0;
  std::vector<GnomeRole> roles;
  // Its place in the queue for beds, from 0. No two are alike.
  int bed = 0;
  // Until its roles can change again.
  Minutes cooldown{};
  std::optional<Training> training;
  // Sixtieths of an XP, and the part of a forager's hour.
  std::int64_t xp_carry = 0;
  Minutes foraged{};

  bool operator==(const Gnome&) const = default;
  bool has(GnomeRole role) const;
};

// Parts of a unit that are carried from one step to the next.
struct Carries {
  Duration time{};
  EnumArray<Chore, std::int64_t> work;
  std::int64_t mining_energy = 0;
  // The plots that the water in the can is still enough for.
  std::int64_t can = 0;

  bool operator==(const Carries&) const = default;
};

struct Camp {
  Minutes age{};
  std::vector<Gnome> gnomes;
  Stock stock;
  // Plots that wait for water, and for the harvest. The others are bare.
  std::int64_t sown = 0;
  std::int64_t ripe = 0;
  int stumps_cleared = 0;
  EnumArray<Building, bool> built;
  // The mine starts paused, as it would use up the energy that training needs.
  EnumArray<Chore, bool> paused = only_the_mine();
  // By the weapon's name.
  std::map<std::string, std::int64_t, std::less<>> weapon_levels;
  Carries carries;

  bool operator==(const Camp&) const = default;

  static constexpr EnumArray<Chore, bool> only_the_mine() {
    EnumArray<Chore, bool> chores;
    chores[Chore::mine] = true;
    return chores;
  }
};

// One line of UTF-8, neither empty nor too long.
bool is_gnome_name(std::string_view text);

Land land_of(const Camp& camp);
// The one that holds the most, and the one that cuts the most.
std::optional<Building> best_home(const Tuning& tuning, const Camp& camp);
std::optional<Building> best_school(const Tuning& tuning, const Camp& camp);
int beds(const Tuning& tuning, const Camp& camp);
int stumps_left(const Tuning& tuning, const Camp& camp);
int weapon_level(const Tuning& tuning, const Camp& camp, WeaponId weapon);
int weapon_bonus(const Tuning& tuning, int level);

// Only a gnome that is `working` has any effect. `idle` has no role.
enum class GnomeState : std::uint8_t { working, idle, training, waiting_for_housing };
constexpr auto enum_names(GnomeState /*tag*/) {
  return name_list("working", "idle", "training", "waiting_for_housing");
}
GnomeState state_of(const Tuning& tuning, const Camp& camp, const Gnome& gnome);

// In the role's own unit. `dual` is for a gnome with two roles.
double role_effect(const Tuning& tuning, GnomeRole role, int level, bool dual);
double effect_now(const Tuning& tuning, const Gnome& gnome, GnomeRole role);
// None at the top level.
std::optional<double> effect_next(const Tuning& tuning, const Gnome& gnome, GnomeRole role);
// What a forager of this effect brings each full hour.
std::int64_t forager_wood(const Tuning& tuning, double effect, int stumps_cleared);
bool are_incompatible(const Tuning& tuning, GnomeRole one, GnomeRole other);
// None for the two roles that go on adventures.
std::optional<Chore> chore_of(GnomeRole role);

// The row of the training table for the gnome's next level; null at the top.
const TrainingRules* next_training(const Tuning& tuning, const Gnome& gnome);
// To reach `level`, from 1 up. It is exact; a training ends with the step that completes it.
double training_minutes(const Tuning& tuning, int level, std::optional<Building> school);

// A win over this boss. Returns the new gnome, unless one has been rescued from it before.
std::optional<GnomeId> rescue(Camp& camp, std::string_view boss);
bool has_rescued(const Camp& camp, std::string_view boss);
// With a name that no other has, at the end of the queue for beds. None if the camp is full.
std::optional<GnomeId> add_gnome(Camp& camp);

}  // namespace plusone
