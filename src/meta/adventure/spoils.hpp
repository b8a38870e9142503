// What an adventure brings home.
#pragma once

#include <set>

#include "meta/adventure/progress.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/match/journey.hpp"

namespace plusone {

// The extensions of a run. They count towards rank and mastery whether it is won or lost.
struct Lessons {
  Counts by_skill;
  Counts by_weapon;
};

// Help that the game as shipped does not give. A win with any pays in full, and is marked.
enum class RunAssist : std::uint8_t { restored_state, slow_motion, stepping, changed_tuning };
constexpr auto enum_names(RunAssist /*tag*/) {
  return name_list("restored_state", "slow_motion", "stepping", "changed_tuning");
}
using RunAssists = std::set<RunAssist>;

// What only a win gives.
struct Spoils {
  std::string route;
  int gold{};
  std::int64_t xp{};
  OwnedArmor armor;
  // The unit that was beaten, from which a gnome may be rescued.
  std::string boss;
  RunAssists assists;
  // Gold that is paid only if the route has not been won before.
  int bounty{};
  Stock materials;
};

// How long the camp worked without the hero, and by which figures.
struct Absence {
  SharedTuning tuning;
  Duration time{};
};

struct Payout {
  std::optional<Lessons> lessons;
  std::optional<Spoils> spoils;
  std::optional<Absence> absence;
};

int gold_for(const Tuning& tuning, const Journey& journey, std::optional<EffectId> worn);
// The metal and wood of each win.
Stock materials_of(const RouteSpec& route);
// Of the foes that have fallen so far.
std::int64_t xp_earned(const Fight& fight);
OwnedArmor drop_for(const Tuning& tuning, RouteId route, std::uint64_t seed);

void collect(Progress& progress, const Payout& payout);

// Pays for one run. It is kept outside the match, so a restored state can neither bring back a
// claim nor clear an assist.
class RunLedger {
 public:
  RunLedger(const Journey& journey, std::uint64_t seed) : journey_(journey), seed_(seed) {}

  void note(RunAssist assist) { assists_.insert(assist); }
  const RunAssists& assists() const { return assists_; }

  // What the fight has earned and has not been paid yet: nothing before it is decided.
  std::optional<Payout> settle(const Fight& fight);

 private:
  Journey journey_;
  std::uint64_t seed_;
  RunAssists assists_;
  bool paid_lessons_ = false;
  bool paid_spoils_ = false;
};

}  // namespace plusone
