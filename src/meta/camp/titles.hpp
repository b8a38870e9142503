// The camp's things as the player reads them.
#pragma once

#include <string>

#include "meta/camp/actions.hpp"

namespace plusone {

// "Miner's friend", "Gnome Hut", "Manor Grounds", "Sowing", "Energy".
std::string_view title_of(GnomeRole role);
std::string_view title_of(Building building);
std::string_view title_of(Land land);
std::string_view title_of(Chore chore);
std::string_view title_of(Resource resource);

// "5 plots a minute", "15% less mining energy", "1.2 HP every 30 s".
std::string role_effect_text(const Tuning& tuning, GnomeRole role, double effect);
// "12,500".
std::string amount_text(std::int64_t amount);
// "45 min", "2 h 30 min", "1 d 12 h".
std::string minutes_text(Minutes time);
// "2,000 gold", "10 wood, 8 metal", "50 energy, 30 min"; empty for what is free.
std::string cost_text(const Cost& cost);

}  // namespace plusone
