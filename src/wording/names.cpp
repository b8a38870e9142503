#include "wording/names.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"

namespace plusone {

std::string display_name(std::string_view id) {
  return capitalised(spaced(id));
}

std::string move_title(const Tuning& tuning, Move move) {
  const SkillSpec& spec = tuning.skills[move];
  return spec.title.empty() || spec.title == spec.name ? display_name(spec.name) : spec.title;
}

std::string window_title(const Tuning& tuning, WindowId window) {
  const WindowSpec& spec = tuning.windows[window];
  return spec.title.empty() || spec.title == spec.name ? display_name(spec.name) : spec.title;
}

std::string pattern_title(const Tuning& tuning, PatternId pattern) {
  const PatternSpec& spec = tuning.patterns[pattern];
  return spec.title.empty() || spec.title == spec.name ? display_name(spec.name) : spec.title;
}

std::string fighter_title(const Fight& fight, FighterId id) {
  if (!fight.has(id)) return "Someone";
  const Fighter& fighter = fight[id];
  const std::string& title = fight.unit(fighter).title;
  const auto alike = std::ranges::count_if(
      fight.fighters, [&](const Fighter& other) { return other.setup.unit == fighter.setup.unit; });
  if (alike == 1 || id == kPlayer) return title;
  return fmt::format("{}{} {}", title, fighter.side() == Side::player ? " ally" : "",
                     fighter.number);
}

}  // namespace plusone
