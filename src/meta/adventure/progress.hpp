// What a hero keeps from one adventure to the next. It refers to content by name, so it outlives
// any tuning, and a name that today's content lacks is simply left alone.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "meta/adventure/gear.hpp"
#include "meta/adventure/timing_record.hpp"
#include "meta/camp/actions.hpp"

namespace plusone {

inline constexpr std::int64_t kLargestTotal = kLargestStock;
inline constexpr int kHighestLevel = 99;

using Counts = std::map<std::string, std::int64_t, std::less<>>;

struct OwnedArmor {
  Rating rating = Rating::low;
  // Empty for none.
  std::string effect;

  bool operator==(const OwnedArmor&) const = default;
};

struct GauntletBest {
  std::int64_t seed{};
  std::int64_t score{};
  // Those that were won.
  std::int64_t stages{};
  bool assisted{};

  bool operator==(const GauntletBest&) const = default;
};

struct Progress {
  std::int64_t gold = 0;
  std::int64_t xp = 0;
  // Those fought to the end, won or lost.
  std::int64_t runs = 0;
  // By route.
  Counts wins;
  // Those of the wins that had an assist.
  Counts assisted_wins;
  // No two are alike, and the worn one is among them.
  std::vector<OwnedArmor> inventory{OwnedArmor{}};
  OwnedArmor worn;
  std::array<std::string, 2> weapons{"sword", "spear"};
  Counts skill_extensions;
  Counts weapon_extensions;
  Camp camp;
  TimingRecord timing;
  bool ending_seen = false;
  // The highest first. A seed has one with assists and one without, at most.
  std::vector<GauntletBest> gauntlet_bests;

  bool operator==(const Progress&) const = default;
};

std::int64_t count_of(const Counts& counts, std::string_view name);
void add_to(std::int64_t& total, std::int64_t more);

// A place on a ladder whose every step costs as much more than the last as the first did.
struct Standing {
  // The level, rank or mastery.
  int grade{};
  // Earned towards the next, out of `needed`. Both are zero at the top.
  std::int64_t earned{};
  std::int64_t needed{};
};

Standing level_of(const Tuning& tuning, const Progress& progress);
Standing rank_of(const Tuning& tuning, const Progress& progress, Move skill);
Standing mastery_of(const Tuning& tuning, const Progress& progress, WeaponId weapon);

// The first route, any that has been won, and the one after each of those.
bool is_open(const Tuning& tuning, const Progress& progress, RouteId route);
RouteId furthest_open_route(const Tuning& tuning, const Progress& progress);
// Whether the last route has been won.
bool has_finished(const Tuning& tuning, const Progress& progress);

// The highest weapon level that the hero's wins have opened. The route that opens the most opens
// all that there are, so the forge is open from the start if no route names a level.
int forge_level(const Tuning& tuning, const Progress& progress);
Means means_of(const Tuning& tuning, const Progress& progress);
// In the hero's own camp, and with the hero's means.
std::optional<CampRefusal> perform(const Tuning& tuning, Progress& progress,
                                   const CampAction& action);

bool owns(const Progress& progress, const OwnedArmor& armor);
void acquire(Progress& progress, const OwnedArmor& armor);

// An effect that the content lacks does nothing.
ArmorPiece piece_of(const Tuning& tuning, const OwnedArmor& armor);
// A weapon that the content lacks gives way to the hero's own.
Loadout loadout_of(const Tuning& tuning, const Progress& progress);

}  // namespace plusone
