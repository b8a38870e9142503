// The results of blind tests, one JSON line each (docs/formats.md).
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "sim/rules/tunables.hpp"

namespace plusone::io {

struct Contender {
  std::string name;
  Assignments values;
};

struct Vote {
  // X and Y.
  std::array<Contender, 2> sides;
  // Empty for a player who could not tell.
  std::optional<std::size_t> preferred;
};

// Adds it, dated now, with the values in which each side differs from `defaults`. Throws Error.
void append_vote(const std::filesystem::path& file, const Vote& vote, const Tuning& defaults);

}  // namespace plusone::io
