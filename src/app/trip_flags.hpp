// The flags that name a route and a loadout, for `play`, `simulate` and `tables forecast`.
#pragma once

#include <algorithm>

#include "app/command.hpp"
#include "campaign/gear.hpp"
#include "campaign/journey.hpp"
#include "rules/words.hpp"
#include "storage/error.hpp"
#include "storage/text.hpp"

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

// The one of `choices` that a flag names, in any letter case. Throws storage::Error.
template <class Id>
Id flag_choice(std::string_view what, const std::string& given, const auto& choices) {
  const std::vector<std::string_view> names(choices.begin(), choices.end());
  const auto found = std::ranges::find(names, lower_case(trimmed(given)));
  if (found == names.end()) throw storage::Error(storage::unknown_name(what, given, names));
  return static_cast<Id>(found - names.begin());
}

void declare_trip_flags(CLI::App& flags, TripFlags& trip, const std::string& group);

// What is not given is as for a new hero on the first route. Both throw storage::Error.
Journey journey_from(const TripFlags& trip, const Tuning& tuning);
Loadout loadout_from(const TripFlags& trip, const Tuning& tuning);

}  // namespace plusone::app
