// A closed-form estimate of an adventure, as a rough guide to a loadout. docs/adventures.md gives
// its assumptions.
#pragma once

#include "campaign/gear.hpp"
#include "campaign/journey.hpp"
#include "campaign/progress.hpp"

namespace plusone {

// A part of the route.
struct Stretch {
  // Of fighting, without the waits between waves.
  double seconds{};
  // Less what is healed on the way.
  double hp_lost{};
};

enum class Outlook : std::uint8_t { easy, fair, risky, deadly };
constexpr auto enum_names(Outlook /*tag*/) {
  return name_list("easy", "fair", "risky", "deadly");
}

struct Forecast {
  Stretch waves;
  Stretch boss;
  int max_hp{};
  // The loadout holds an answer to the boss's quirk.
  bool answered{};

  double hp_lost() const { return waves.hp_lost + boss.hp_lost; }
  // By the thirds of the hero's HP that it costs.
  Outlook outlook() const;
};

bool answers(const Tuning& tuning, const Loadout& loadout, const QuirkSpec& quirk);

Forecast forecast(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout);

// With the gear that the forecast likes best.
// Tries each owned armor, and each weapon beside the hero's first.
Progress best_equipped(const SharedTuning& tuning, const Journey& journey, Progress best);

}  // namespace plusone
