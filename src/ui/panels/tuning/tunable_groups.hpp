// How the declared tunables are grouped, searched, shown and typed in. Nothing here draws.
#pragma once

#include "sim/rules/tunables.hpp"

namespace plusone::ui {

enum class TunableTab : std::uint8_t { rules, weapons, skills, units, world, camp };
constexpr auto enum_names(TunableTab /*tag*/) {
  return name_list("Rules", "Weapons", "Skills", "Units", "World", "Camp");
}

struct TunableEntry {
  // Among all the tunables.
  std::size_t index{};
  std::string label;
};

struct TunableGroup {
  // The start of its keys, such as "weapons.sword".
  std::string prefix;
  std::string title;
  TunableTab tab{};
  std::vector<TunableEntry> entries;
  // For a weapon's hit or its own windows, the weapon's prefix.
  std::string parent;
};

// The tunables whose key, title or help holds every word of `search`, in any letter case.
std::vector<TunableGroup> group_tunables(std::span<const Tunable> tunables,
                                         std::string_view search);
// Makes the group of each boss's own move a part of that boss's.
void file_under_bosses(std::vector<TunableGroup>& groups, const Tuning& tuning);

inline bool is_figure(const Tunable& tunable) {
  return tunable.kind == ValueKind::number || tunable.kind == ValueKind::whole;
}

// The stretch that a slider covers. Declared ranges are wide, so it keeps near the default; typing
// reaches the rest.
struct SliderRange {
  double low{};
  double high{};
  double step{};
  // A stop of its own, as it may lie between steps.
  double usual{};

  double snapped(double value) const;
};

SliderRange slider_range(const Tunable& tunable, double usual, double current);

// "0.45 s", "70%", "×1.5", "2d8+4", "unset".
std::string value_in_words(const Tunable& tunable, const Value& value);

// Reads what was typed as `value_in_words` would have shown it, so a share is in percent. The unit
// may be left out, and a time may be in "ms". No text unsets a value that may be unset. Throws
// Error.
Value typed_value(const Tunable& tunable, std::string_view text);

}  // namespace plusone::ui
