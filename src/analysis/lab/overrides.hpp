// Tunables that a setup hides behind figures of its own.
#pragma once

#include <optional>
#include <string_view>

#include "io/scenario/scenario.hpp"
#include "sim/match/setup.hpp"

namespace plusone::lab {

// What a fighter's setup can give in place of its unit's.
enum class Override : std::uint8_t { armor, weapon, other };

// Empty unless `key` is of a unit in the setup, and every such fighter overrides it.
std::optional<Override> override_of(const Tuning& tuning, const Setup& setup, std::string_view key);

// One for each key of --tuning and --set that the scenario in `file` overrides.
std::vector<std::string> override_warnings(std::string_view file, const io::Scenario& scenario,
                                           std::span<const io::TuningLayer> layers);

}  // namespace plusone::lab
