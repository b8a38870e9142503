// The fight's terms in words.
#pragma once

#include <string>

#include "sim/combat/state/fight.hpp"
#include "ui/kit/theme.hpp"

namespace plusone::ui {

std::string move_title(const Tuning& tuning, Move move);
// The unit's title, numbered where several fighters share it.
std::string fighter_title(const Fight& fight, FighterId id);

// "1:05", or "1:02:05" from an hour on.
std::string clock_text(Duration time);
// "1:05.250".
std::string exact_clock_text(Duration time);
// "825 ms", with as many decimals as it has.
std::string milliseconds_text(Duration time);

// "Extended, perfect", "Early by 34 ms".
std::string verdict_text(const Attempt& attempt);
ImU32 verdict_colour(Verdict verdict);

}  // namespace plusone::ui
