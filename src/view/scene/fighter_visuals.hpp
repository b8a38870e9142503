// How a fighter comes and goes, and what its quirk looks like. All of it follows from the fight's
// state alone, so it is right straight after a seek.
#pragma once

#include "view/scene/frame.hpp"

namespace plusone::view {

// An unknown name gives a plain aura.
QuirkLook quirk_look_named(std::string_view name);
QuirkView quirk_view_of(const Fight& fight, const Fighter& fighter);

// Metres above the floor, while it flies.
float lift_of(const Fight& fight, const Fighter& fighter);
// Metres from the floor to the top of its head, and to where blows meet it.
float top_of(const Fight& fight, const Fighter& fighter);
float middle_of(const Fight& fight, const Fighter& fighter);

// The dead fade away, but for the player and a boss.
float opacity_of(const Fight& fight, const Fighter& fighter);

bool is_entering(const Fight& fight, const Fighter& fighter);
// Moves the figure of a newcomer along its entrance.
void add_entrance(FigureView& figure, const Fight& fight, const Fighter& fighter);

// A jelly that strikes a marked place throws itself there, and bounces back.
void add_flop(FigureView& figure, const Fight& fight, const Fighter& fighter);
// Its reflex, its exposure and its phase.
void add_states(FigureView& figure, const Fight& fight, const Fighter& fighter);

// The colour of a boss's blows, which is that of its quirk.
std::optional<RoleColor> element_of(const Fight& fight, const Fighter& fighter);

// What foes' quirks and its own armor are doing to it.
Afflictions afflictions_of(const Fight& fight, const Fighter& fighter);

}  // namespace plusone::view
