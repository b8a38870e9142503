// What the values of weapons, skills and windows mean beside each other. Nothing here draws.
#pragma once

#include "sim/rules/tunables.hpp"

namespace plusone::ui {

// False for a hit beyond its chain, a figure of a part that its skill lacks, and a reward or an
// edge that its window cannot have.
bool is_in_use(const Tuning& tuning, std::string_view key);

// What stands in for a value while it is unset.
struct Followed {
  double value{};
  // Such as "weapon".
  std::string_view source;
};
std::optional<Followed> followed_value(const Tuning& tuning, std::string_view key);

// A declared window's edge, with the unit and range that the window's measure and anchor give it.
// Empty for any other tunable.
std::optional<Tunable> as_measured_edge(const Tuning& tuning, const Tunable& tunable);

}  // namespace plusone::ui
