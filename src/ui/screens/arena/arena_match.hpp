#pragma once

#include <string>
#include <vector>

#include "sim/match/setup.hpp"

namespace plusone::ui {

struct ArenaMatch {
  std::string name;
  std::string description;
  Setup setup;
  // After this long a demo moves on.
  Duration length{};
  // Why it cannot be played; empty if it can.
  std::string fault;
};

// The first playable match from `start` on, going round.
std::optional<std::size_t> playable_from(const std::vector<ArenaMatch>& matches, std::size_t start);

// "1 v 4".
std::string sides_text(const Setup& setup);

}  // namespace plusone::ui
