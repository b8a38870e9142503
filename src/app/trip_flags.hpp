// The flags that name a route and a loadout, for `play` and `tables forecast`.
#pragma once

#include "app/command.hpp"
#include "campaign/gear.hpp"
#include "campaign/journey.hpp"

namespace plusone::app {

struct TripFlags {
  std::optional<std::string> route;
  std::optional<std::string> length;
  std::optional<std::string> wave;
  std::optional<std::string> weapon;
  std::optional<std::string> second_weapon;
  std::optional<std::string> armor;
  std::optional<std::string> effect;
  std::optional<int> level;

  bool operator==(const TripFlags&) const = default;
};

void declare_trip_flags(CLI::App& flags, TripFlags& trip, const std::string& group);

// What is not given is as for a new hero on the first route. Both throw storage::Error.
Journey journey_from(const TripFlags& trip, const Tuning& tuning);
Loadout loadout_from(const TripFlags& trip, const Tuning& tuning);

}  // namespace plusone::app
