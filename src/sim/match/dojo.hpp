#pragma once

#include <optional>
#include <vector>

#include "sim/match/input.hpp"

namespace plusone {

enum class DummyConduct : std::uint8_t { stands, guards, fights };
constexpr auto enum_names(DummyConduct /*tag*/) {
  return name_list("stands", "guards", "fights");
}

inline constexpr FighterId kDojoDummy{1};

// What the dojo's panel sets. N+2 is not here: it is the tunable `n_plus_two.enabled`.
struct DojoOptions {
  // Where empty, the hero's own weapon, the straw dummy, and that unit's Focus and Will.
  std::optional<WeaponId> weapon;
  std::optional<UnitId> dummy;
  std::optional<double> focus;
  std::optional<double> will;
  // Where empty, the last that the content declares for the hero, a reflex's aside, or else N+1.
  std::optional<WindowId> window;
  // One that stands spars, if it takes that to open the window.
  DummyConduct conduct = DummyConduct::stands;
  Tier tier = Tier::intermediate;
  // Of every skill.
  int rank = kLowestRank;
  int mastery = kLowestRank;
  bool forced_criticals = false;
  // The dummy keeps its meter and has the Will to take two extended chains.
  bool chain_practice = false;
  bool endless_stamina = true;
  bool skills_ready = true;

  bool operator==(const DojoOptions&) const = default;
};

WindowId practised_window(const Tuning& tuning, const DojoOptions& options);

Setup dojo_setup(const Tuning& tuning, const DojoOptions& options, std::uint64_t seed);

// The inputs that take a running dojo to these options: refits where they do, else a reset.
std::vector<Input> dojo_changes(const Tuning& tuning, const Setup& running,
                                const DojoOptions& options);

}  // namespace plusone
