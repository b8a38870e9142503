#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "sim/match/tuning_warnings.hpp"

namespace plusone {

using TuningWarnings = std::vector<TuningWarning>;

// One entry of a content table, and where its warnings go.
struct Checked {
  std::string prefix;
  TuningWarnings& warnings;

  std::string key(std::string_view field) const { return fmt::format("{}.{}", prefix, field); }
  void warn(std::string_view field, std::string cause,
            std::vector<std::string> related = {}) const {
    warnings.push_back({key(field), std::move(cause), std::move(related)});
  }

  // For two fields of which neither does anything without the other.
  void need_both(std::string_view one, bool has_one, std::string_view other, bool has_other) const {
    if (has_one == has_other) return;
    if (has_other) std::swap(one, other);
    warn(one, fmt::format("has no effect without \"{}\"", other), {key(other)});
  }
};

bool has_playable(const Tuning& tuning, auto suits) {
  return std::ranges::any_of(tuning.weapons.entries, [&](const WeaponSpec& weapon) {
    return weapon.playable && suits(weapon);
  });
}

// Of windows, weapons and skills.
void warn_of_moves(const Tuning& tuning, TuningWarnings& warnings);

}  // namespace plusone
