// The gnomes who go on adventures.
#pragma once

#include "meta/camp/camp.hpp"
#include "sim/combat/state/fighter_setup.hpp"

namespace plusone {

// Nothing, unless it is at work as a fighter or a support.
Aid aid_of(const Tuning& tuning, const Camp& camp, const Gnome& gnome);

// One for each working gnome that is a fighter, a support or both.
std::vector<Aid> aids_of(const Tuning& tuning, const Camp& camp);

// None if the content has no gnome.
std::vector<FighterSetup> companions(const Tuning& tuning, std::span<const Aid> aids);

}  // namespace plusone
