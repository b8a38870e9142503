// The flags that name a route and a loadout, for `play`, `simulate` and `tables forecast`.
#pragma once

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "cli/common/command.hpp"
#include "meta/adventure/gear.hpp"
#include "sim/match/journey.hpp"

namespace plusone::cli {

struct RouteFlags {
  std::optional<std::string> route;
  std::optional<std::string> length;
  std::optional<std::string> wave;
  std::optional<std::string> weapon;
  std::optional<std::string> second_weapon;
  std::optional<std::string> armor;
  std::optional<std::string> effect;
  std::optional<int> level;

  bool operator==(const RouteFlags&) const = default;
};

// The one of `choices` that a flag names, in any letter case. Throws Error.
template <class Id>
Id flag_choice(std::string_view what, const std::string& given, const auto& choices) {
  const std::vector<std::string_view> names(choices.begin(), choices.end());
  const auto found = std::ranges::find(names, lower_case(trimmed(given)));
  if (found == names.end()) throw Error(unknown_name(what, given, names));
  return static_cast<Id>(found - names.begin());
}

void declare_route_flags(CLI::App& flags, RouteFlags& trip, const std::string& group);

// What is not given is as for a new hero on the first route. Both throw Error.
Journey journey_from(const RouteFlags& trip, const Tuning& tuning);
Loadout loadout_from(const RouteFlags& trip, const Tuning& tuning);

}  // namespace plusone::cli
