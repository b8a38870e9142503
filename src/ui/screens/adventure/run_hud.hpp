#pragma once

#include "sim/match/journey.hpp"
#include "ui/hud/hud.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::ui {

// The waves, the rest and a boss with its quirk, between the two vitals plates. It reads only the
// fight, so it is the same in a replay. It draws nothing in a fight with neither waves nor a boss.
// Where side panels leave no room there, it returns the same news as status lines.
std::vector<Phrase> draw_run_hud(const Fight& fight, const std::optional<Journey>& journey,
                                 const Bindings& bindings, const HudLayout& layout);

// "Wave 2 of 5", "Rest", "The boss".
std::string wave_title(const Fight& fight);

}  // namespace plusone::ui
