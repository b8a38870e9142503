// Tunables that a setup hides behind figures of its own.
#pragma once

#include <optional>
#include <string_view>

#include "sim/match/setup.hpp"

namespace plusone::lab {

// What a fighter's setup can give in place of its unit's.
enum class Override : std::uint8_t { armor, weapon, other };

// Empty unless `key` is of a unit in the setup, and every such fighter overrides it.
std::optional<Override> override_of(const Tuning& tuning, const Setup& setup, std::string_view key);

}  // namespace plusone::lab
