// The names of moves and fighters.
#pragma once

#include <string>
#include <string_view>

#include "sim/combat/state/fight.hpp"

namespace plusone {

// "no_stamina" as "No stamina".
std::string display_name(std::string_view id);
std::string move_title(const Tuning& tuning, Move move);
std::string window_title(const Tuning& tuning, WindowId window);
std::string pattern_title(const Tuning& tuning, PatternId pattern);
// The unit's title, numbered where several fighters share it.
std::string fighter_title(const Fight& fight, FighterId id);

}  // namespace plusone
