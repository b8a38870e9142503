#include "ui/screens/arena/arena_match.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace plusone::ui {

std::optional<std::size_t> playable_from(const std::vector<ArenaMatch>& matches,
                                         std::size_t start) {
  for (std::size_t step = 0; step < matches.size(); ++step) {
    const std::size_t index = (start + step) % matches.size();
    if (matches[index].fault.empty()) return index;
  }
  return std::nullopt;
}

std::string sides_text(const Setup& setup) {
  const auto foes = std::ranges::count(setup.fighters, Side::enemy, &FighterSetup::side);
  return fmt::format("{} v {}", std::ssize(setup.fighters) - foes, foes);
}

}  // namespace plusone::ui
